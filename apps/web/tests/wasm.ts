// The site's WebAssembly in Node.js, from text to text.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "./host";

export async function wasmCore(): Promise<(message: string) => string> {
  const { default: create } = await import(pathToFileURL(`${build}/web/bin/queens.mjs`).href);
  const wasmBinary = readFileSync(`${build}/web/bin/queens.wasm`);
  const instance = await create({ wasmBinary, locateFile: () => "", print: () => {} });
  return (message) => {
    const text = Buffer.from(message + "\0");
    const at = instance._malloc(text.length);
    instance.HEAPU8.set(text, at);
    const start = instance._queens_call(at, 0, 0);
    instance._free(at);
    return Buffer.from(instance.HEAPU8.subarray(start, instance.HEAPU8.indexOf(0, start))).toString();
  };
}
