// Runs one program under the command line's own recorder. sandbox.ts shuts this worker in.
import type { loadPyodide, PyodideAPI } from "pyodide";
import recorder from "../../../../src/homework/toolchain/recorders/recorder.py?raw";
import type { Interpreter, Order, Report } from "./messages";

const mostMemoryBytes = 1 << 30;
const mostEventBytes = 64 << 20;

const report = (message: Report) => postMessage(message);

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

/** Sends text on at once while there is little of it, so that a program which is stopped loses nothing. */
function sender(kind: "events" | "output") {
  let [held, pieces] = ["", 0];
  return (text: string, last = false) => {
    held += text;
    if (++pieces > 2000 && held.length < 4096 && !last) return;
    report({ kind, text: held });
    held = "";
  };
}

async function run({ interpreter, file, source, input, steps, seconds }: Order): Promise<void> {
  limitMemory();
  const python = await start(interpreter);
  const [events, output] = [sender("events"), sender("output")];
  const decoder = new TextDecoder();
  const lines = input === "" ? [] : input.split("\n");
  python.setStdin({ stdin: () => lines.shift() ?? null });
  python.setStderr({ write: (bytes: Uint8Array) => bytes.length });
  python.setStdout({
    write: (bytes: Uint8Array) => (output(decoder.decode(bytes, { stream: true })), bytes.length),
  });
  const install = python.runPython("import pathlib; pathlib.Path('queens_recorder.py').write_text") as (
    text: string,
  ) => void;
  install(recorder);
  const record = python.runPython(`
import sys, queens_recorder
sys.stdout.reconfigure(line_buffering=True)
queens_recorder.record`) as (...values: unknown[]) => void;

  let written = 0;
  const write = (text: string) => {
    const isLast = "sie".includes(text.charAt(0));
    if ((written += text.length) > mostEventBytes && !isLast) return false;
    events(text, isLast);
    return true;
  };
  report({ kind: "started" });
  record(JSON.stringify({ sources: [{ name: file, text: source, line: 1 }], start: 0, call: null }), write, steps, seconds);
  python.runPython("sys.__stdout__.flush()");
  events("", true);
  output("", true);
  report({ kind: "finished" });
}

onmessage = ({ data }: MessageEvent<Order>) => {
  run(data).catch((error: unknown) => report({ kind: "failed", text: String(error) }));
};
