// The page's side of the worker that has Clang. That one runs nothing of the user's, so it is kept for the
// next program, which it then compiles much faster.
import workerUrl from "./clang/worker?worker&url";
import type { Built, CompilerReport, NativeProgram } from "./messages";

export type OnProgress = (text: string, fraction?: number) => void;

let worker: Worker | undefined;
let last: { key: string; built: Built } | undefined;

const loading = (bytes: number) =>
  `Loading the compiler… The first time, it is a download of ${Math.round(bytes / 1e6)} MB.`;

function dismiss(): void {
  worker?.terminate();
  worker = undefined;
}

/** Returns nothing if it is stopped. */
export async function compile(program: NativeProgram, stop: AbortSignal, onProgress: OnProgress) {
  const key = JSON.stringify(program);
  if (last?.key === key) return last.built;
  const compiler = (worker ??= new Worker(workerUrl, { type: "module" }));
  const finished = new AbortController();
  try {
    const built = await new Promise<Built | undefined>((resolve, reject) => {
      const giveUp = () => {
        dismiss();
        resolve(undefined);
      };
      stop.addEventListener("abort", giveUp, finished);
      compiler.onerror = () => reject(new Error("its worker could not be loaded"));
      compiler.onmessage = ({ data }: MessageEvent<CompilerReport>) => {
        if ("built" in data) resolve(data.built);
        else if ("trouble" in data) reject(new Error(data.trouble));
        else if (data.loaded >= data.total) onProgress("Compiling…");
        else onProgress(loading(data.total), data.loaded / data.total);
      };
      compiler.postMessage(program);
    });
    if (built) last = { key, built };
    return built;
  } catch (error) {
    dismiss();
    throw error;
  } finally {
    finished.abort();
  }
}
