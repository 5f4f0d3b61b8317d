// A plain static host that serves the site from a folder deep in it, compressed.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, resolve } from "node:path";
import { gzipSync } from "node:zlib";

export const build = resolve(import.meta.dirname, "../../../build");
const folder = "/~lecturer/week3/";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const packed = new Map<string, Buffer>();

export interface Host {
  url: string;
  sentBytes: number;
  /** Lets a test play a new release or a bad day: it may change a file, or answer with a status instead. */
  meddle?: (name: string, contents: Buffer) => Buffer | number;
  close(): void;
}

export async function startHost(): Promise<Host> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    if (path === "/notes.html") {
      const frame = `<iframe title="Lesson" src="${folder}?embed#n=5&step=2" style="width: 100%; height: 520px"></iframe>`;
      return response
        .writeHead(200, { "content-type": "text/html" })
        .end(`<meta name="viewport" content="width=device-width">${frame}`);
    }
    const name = path.slice(folder.length) || "index.html";
    try {
      if (!path.startsWith(folder)) throw new Error("outside the site");
      const file = await readFile(resolve(build, "site", name.replace(/^assets\/new-/, "assets/")));
      const contents = host.meddle?.(name, file) ?? file;
      if (typeof contents === "number") return response.writeHead(contents).end();
      if (name.endsWith(".bin")) return response.end(contents); // It is compressed already.
      const body = contents === file ? (packed.get(name) ?? gzipSync(file)) : gzipSync(contents);
      if (contents === file) packed.set(name, body);
      const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
      if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
      host.sentBytes += body.length;
      response
        .writeHead(200, {
          "content-type": types[extname(name)] ?? "application/octet-stream",
          "content-encoding": "gzip",
          "cache-control": "max-age=600", // As on GitHub Pages.
          etag,
        })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const host: Host = {
    url: `http://localhost:${(server.address() as AddressInfo).port}${folder}`,
    sentBytes: 0,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
