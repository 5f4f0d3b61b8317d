// Loads Clang from the site's folder `compiler`, and builds each program that it is sent.
import type { Command } from "@yowasp/clang";
import { files } from "virtual:compiler";
import type { CompilerReport, NativeProgram } from "../messages";
import { build, type Compiler } from "./build";

const report = (message: CompilerReport) => postMessage(message);
const fetchFromSite = self.fetch.bind(self);
const addressOf = (name: string) => new URL(`../${files[name]?.path}`, location.href).href;
const progress = { loaded: 0, total: 0 };

/** A host may answer for a missing file with a page of its own. */
async function fetched(name: string): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const response = await fetchFromSite(addressOf(name)).catch(() => {
    throw new Error("it could not be loaded. It works offline only after a first run online");
  });
  if (response.ok && response.body && !response.headers.get("content-type")?.includes("html"))
    return response.body;
  throw new Error("this copy of the site is published without it. Use `queens debug`, or another copy");
}

async function unpacked(name: string): Promise<Response> {
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(piece, next) {
      const percent = () => Math.floor((100 * progress.loaded) / progress.total);
      const before = percent();
      progress.loaded += piece.length;
      if (percent() > before) report(progress);
      next.enqueue(piece);
    },
  });
  const bytes = (await fetched(name)).pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}

const bytesOf = async (name: string) => new Uint8Array(await (await unpacked(name)).arrayBuffer());

async function load(): Promise<Compiler> {
  const headers = (await (await unpacked("headers.json")).json()) as Record<string, string>;
  // The package asks for its parts by their published names.
  self.fetch = (address) => unpacked((address as URL).pathname.replace(/.*\//, ""));
  const { runLLVM } = (await import(/* @vite-ignore */ addressOf("bundle.js"))) as { runLLVM: Command };
  await runLLVM(undefined, {}, { fetchProgress: () => undefined });
  return { llvm: runLLVM, headers, recorder: await bytesOf("recorder.o") };
}

let compiler: Compiler | undefined;

async function serve(program: NativeProgram): Promise<void> {
  const needsLibrary = program.language === "cpp" && !compiler?.library;
  const coming = Object.entries(files).filter(([name]) =>
    name === "library.pch" ? needsLibrary : !compiler && name !== "bundle.js",
  );
  Object.assign(progress, { loaded: 0, total: coming.reduce((sum, [, { size }]) => sum + size, 0) });
  report(progress);
  compiler ??= await load();
  if (needsLibrary) compiler.library = await bytesOf("library.pch");
  report({ built: await build(compiler, program) });
}

onmessage = ({ data }: MessageEvent<NativeProgram>) => {
  serve(data).catch((error: unknown) =>
    report({ trouble: error instanceof Error ? error.message : String(error) }),
  );
};
