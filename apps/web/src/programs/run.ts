// Carries out one order of the model's: gets what the language needs, and runs the program in the sandbox.
import glueUrl from "pyodide/pyodide.asm.mjs?url";
import wasmUrl from "pyodide/pyodide.asm.wasm?url";
import lockUrl from "pyodide/pyodide-lock.json?url";
import loaderUrl from "pyodide/pyodide.mjs?url";
import libraryUrl from "pyodide/python_stdlib.zip?url";
import { compile, type OnProgress } from "./compiler";
import javascriptUrl from "./javascript?worker&url";
import { eventOf, type Interpreter, type Order } from "./messages";
import nativeUrl from "./native?worker&url";
import pythonUrl from "./python?worker&url";
import { runInSandbox } from "./sandbox";

async function fetched(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded`);
  return response;
}

const text = async (url: string) => (await fetched(url)).text();
const bytes = async (url: string) => (await fetched(url)).arrayBuffer();

async function downloadPython(): Promise<Interpreter> {
  const [loader, glue, lock, wasm, library] = await Promise.all([
    text(loaderUrl),
    text(glueUrl),
    text(lockUrl),
    bytes(wasmUrl),
    bytes(libraryUrl),
  ]);
  return { loader, glue, lock, wasm, library };
}

let python: Interpreter | undefined;

/** As `RunReport` in src/app/pages/view.hpp. It has no events if it is stopped before it has started. */
export async function run(order: Order, stop: AbortSignal, onProgress: OnProgress) {
  const nothing = { events: "", output: "", messages: "" };
  const start = async (url: string, tools: unknown) => {
    const script = await text(url);
    return stop.aborted ? nothing : runInSandbox(script, order, tools, stop, () => onProgress("Running…"));
  };
  if (order.native) {
    const built = await compile(order.native, stop, onProgress);
    if (!built) return nothing;
    if ("ending" in built) return { ...nothing, events: eventOf(built.ending) };
    return { ...(await start(nativeUrl, built)), messages: built.messages };
  }
  if (order.language === "javascript") return { ...nothing, ...(await start(javascriptUrl, null)) };
  onProgress("Starting Python… The first time, it is a download of 13 MB.");
  const stopped = new Promise<undefined>((resolve) =>
    stop.addEventListener("abort", () => resolve(undefined)),
  );
  python ??= await Promise.race([downloadPython(), stopped]);
  return { ...nothing, ...(await start(pythonUrl, python)) };
}
