import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { packCompiler } from "./compiler/pack.ts";
import { javaRecorder } from "./java/assemble.ts";

const here = import.meta.dirname;
const build = resolve(here, "../../build");
const recorders = resolve(here, "../../src/homework/toolchain/recorders");
const compilerParts = await packCompiler(here, recorders, resolve(build, "web-compiler"));
const inSite = (part: string) => `compiler/${basename(part)}`;

/** Tells the compiler's worker where its parts are. */
function compilerList(): Plugin {
  const files = Object.entries(compilerParts).map(([name, part]) => [
    name,
    { path: inSite(part), size: statSync(part).size },
  ]);
  const name = "virtual:compiler";
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: (id) =>
      id === `\0${name}` ? `export const files = ${JSON.stringify(Object.fromEntries(files))};` : undefined,
  };
}

function recordersForOthers(): Plugin {
  return {
    name: "recorders",
    generateBundle() {
      for (const part of Object.values(compilerParts))
        this.emitFile({ type: "asset", fileName: inSite(part), source: readFileSync(part) });
      this.emitFile({
        type: "asset",
        fileName: "QueensRecorder.java",
        source: javaRecorder(here, recorders),
      });
    },
  };
}

/**
 * Tells the service worker which files the site needs in order to start, and the rest that it is to have offline.
 * What runs a language is kept once it has been used.
 */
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
      const files = names.filter((name) => html.includes(name) || /^assets\/queens-.*\.wasm$/.test(name));
      const rest = names.filter((name) => name.startsWith("assets/editor-"));
      const later = names.filter(
        (name) => /^(assets|compiler)\//.test(name) && ![...files, ...rest].includes(name),
      );
      // An older worker reads this, to see whether it can get all of a new release.
      page.source = html.replace("</head>", `<meta name="needs" content="${files.join(" ")}" /></head>`);
      const version = createHash("sha256")
        .update(names.join() + html)
        .digest("hex")
        .slice(0, 12);
      worker.code = worker.code.replace("__BUILD__", JSON.stringify({ version, files, rest, later }));
    },
  };
}

export default defineConfig({
  base: "./",
  resolve: { alias: { "@wasm": resolve(build, "web/bin"), "@recorders": recorders } },
  plugins: [recordersForOthers(), offline()],
  // Not as modules: a page that is opened from disk cannot start such a worker.
  worker: { format: "iife", plugins: () => [compilerList()] },
  build: {
    outDir: resolve(build, "site"),
    emptyOutDir: true,
    modulePreload: false,
    chunkSizeWarningLimit: 700, // The editor loads by itself.
    license: { fileName: "package-licences.md" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: { index: resolve(here, "index.html"), "service-worker": resolve(here, "src/service-worker.ts") },
      output: {
        entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
