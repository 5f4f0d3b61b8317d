// Runs a Python program under the command line's own recorder.
import recorder from "@recorders/recorder.py?raw";
import type { loadPyodide, PyodideAPI } from "pyodide";
import { serve } from "./console";
import type { Interpreter } from "./messages";

const mostMemoryBytes = 1 << 30;

function importText<Module>(code: string): Promise<Module> {
  return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`) as Promise<Module>;
}

function limitMemory(): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * 65536 > mostMemoryBytes) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

async function start({ loader, glue, lock, wasm, library }: Interpreter): Promise<PyodideAPI> {
  // Pyodide asks for these two by address. Afterwards the real fetch is back, and the frame's policy refuses it.
  const realFetch = self.fetch.bind(self);
  self.fetch = (address) => {
    const isWasm = address instanceof URL && address.pathname.endsWith(".wasm");
    return Promise.resolve(
      new Response(isWasm ? wasm : library, { headers: { "content-type": "application/wasm" } }),
    );
  };
  type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
  const pyodide = await (
    await importText<{ loadPyodide: typeof loadPyodide }>(loader)
  ).loadPyodide({
    indexURL: "file:///",
    packageBaseUrl: "file:///",
    lockFileContents: lock,
    createPyodideModule: (await importText<{ default: Options["createPyodideModule"] }>(glue)).default,
    env: { PYTHONHASHSEED: "0" },
  });
  self.fetch = realFetch;
  return pyodide;
}

serve<Interpreter>(async ({ tools, request, data, arguments: words, steps, seconds }, console) => {
  limitMemory();
  const python = await start(tools);
  const decoder = new TextDecoder();
  python.setStdin({ stdin: console.input });
  python.setStderr({ write: (bytes: Uint8Array) => bytes.length });
  python.setStdout({
    write: (bytes: Uint8Array) => (console.print(decoder.decode(bytes, { stream: true })), bytes.length),
  });
  const prepare = python.runPython(`
import json, pathlib, sys
def prepare(given):
    files, sys.argv[1:] = json.loads(given)
    for name, text in files.items():
        pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(name).write_text(text)
    sys.stdout.reconfigure(line_buffering=True)
    import queens_recorder
    return queens_recorder.record
prepare`) as (given: string) => (...values: unknown[]) => void;
  const record = prepare(JSON.stringify([{ ...data, "queens_recorder.py": recorder }, words]));
  console.start();
  record(JSON.stringify(request), console.write, steps, seconds);
  python.runPython("sys.__stdout__.flush()");
});
