import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";

const here = import.meta.dirname;
const build = resolve(here, "../../build");

/** Tells the service worker which files the site needs in order to start. Python is kept once it has been used. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_, bundle) {
      const worker = bundle["service-worker.js"];
      const page = bundle["index.html"];
      if (worker?.type !== "chunk" || page?.type !== "asset") throw new Error("the bundle is incomplete");
      const html = String(page.source);
      const names = Object.keys(bundle).sort();
      const files = names.filter(
        (name) => html.includes(name) || /^assets\/(queens-.*\.wasm|editor-.*)$/.test(name),
      );
      const later = names.filter((name) => name.startsWith("assets/") && !files.includes(name));
      // An older worker reads this, to see whether it can get all of a new release.
      page.source = html.replace("</head>", `<meta name="needs" content="${files.join(" ")}" /></head>`);
      const version = createHash("sha256")
        .update(names.join() + html)
        .digest("hex")
        .slice(0, 12);
      worker.code = worker.code.replace("__BUILD__", JSON.stringify({ version, files, later }));
    },
  };
}

export default defineConfig({
  base: "./",
  resolve: { alias: { "@wasm": resolve(build, "web/bin") } },
  plugins: [offline()],
  build: {
    outDir: resolve(build, "site"),
    emptyOutDir: true,
    modulePreload: false,
    license: { fileName: "package-licences.md" },
    rolldownOptions: {
      input: { index: resolve(here, "index.html"), "service-worker": resolve(here, "src/service-worker.ts") },
      output: {
        entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
