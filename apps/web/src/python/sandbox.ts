// Runs a Python program in a worker, in a frame that has an origin of its own and may load nothing. The worker
// inherits both, so the program reaches neither the network nor what this site has stored.
import glueUrl from "pyodide/pyodide.asm.mjs?url";
import wasmUrl from "pyodide/pyodide.asm.wasm?url";
import lockUrl from "pyodide/pyodide-lock.json?url";
import loaderUrl from "pyodide/pyodide.mjs?url";
import libraryUrl from "pyodide/python_stdlib.zip?url";
import type { Interpreter, Order, Report } from "./messages";
import workerUrl from "./worker?worker&url";

const limits = { seconds: 20, steps: 1_000_000, output: 4 << 20, events: 65 << 20 };

const policy = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
const framePage = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>
  onmessage = ({ source, data: { script, order }, ports: [port] }) => {
    if (source !== parent) return;
    const worker = new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" });
    worker.onmessage = ({ data }) => port.postMessage(data);
    worker.onerror = () => port.postMessage({ kind: "failed", text: "the browser could not start a worker" });
    port.onmessage = () => worker.terminate();
    worker.postMessage(order);
  };
</script>`;

async function fetched(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded`);
  return response;
}

async function download(): Promise<{ script: string; interpreter: Interpreter }> {
  const text = async (url: string) => (await fetched(url)).text();
  const bytes = async (url: string) => (await fetched(url)).arrayBuffer();
  const [script, loader, glue, lock, wasm, library] = await Promise.all([
    text(workerUrl),
    text(loaderUrl),
    text(glueUrl),
    text(lockUrl),
    bytes(wasmUrl),
    bytes(libraryUrl),
  ]);
  return { script, interpreter: { loader, glue, lock, wasm, library } };
}

let downloaded: Awaited<ReturnType<typeof download>> | undefined;

export interface Program {
  file: string;
  source: string;
  input: string;
}

/** In the format of docs/debugging.md. */
function recordingOf(program: Program, events: string, output: string, ending: string): string {
  const heading = JSON.stringify({ language: "python", ...program, arguments: [], output });
  return `queens recording 2\n${heading}\n${events}e ${ending} 0 ""\nend\n`;
}

/** Returns the recording, or "" if it is stopped before it has started. A run that is cut off keeps what was recorded. */
export async function runPython(program: Program, stop: AbortSignal, onStart: () => void): Promise<string> {
  const stopped = new Promise<undefined>((resolve) =>
    stop.addEventListener("abort", () => resolve(undefined)),
  );
  downloaded ??= await Promise.race([download(), stopped]);
  if (!downloaded) return "";
  const { script, interpreter } = downloaded;
  const order: Order = { interpreter, ...program, steps: limits.steps, seconds: limits.seconds / 2 };
  const { port1: port, port2 } = new MessageChannel();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: framePage });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.onload = () => frame.contentWindow?.postMessage({ script, order }, "*", [port2]);
  document.body.append(frame);

  const got = { events: "", output: "", started: false, timer: 0 };
  try {
    const ending = await new Promise<string>((resolve, reject) => {
      void stopped.then(() => resolve("stopped"));
      port.onmessage = ({ data }: MessageEvent<Report>) => {
        if (data.kind === "events" || data.kind === "output") {
          got[data.kind] += data.text;
          if (got[data.kind].length > limits[data.kind]) resolve("too-much-output");
        } else if (data.kind === "started" && !got.started) {
          got.started = true;
          got.timer = window.setTimeout(() => resolve("out-of-time"), 1000 * limits.seconds);
          onStart();
        } else if (data.kind === "failed" && !got.started) {
          reject(new Error(data.text));
        } else {
          resolve(data.kind === "finished" ? "exited" : "stopped");
        }
      };
    });
    return got.started ? recordingOf(program, got.events, got.output, ending) : "";
  } finally {
    clearTimeout(got.timer);
    port.postMessage("stop");
    port.close();
    frame.remove();
  }
}
