// What passes between the page and the worker that runs Python.

/** Pyodide's files. The page fetches them, since the worker can fetch nothing. */
export interface Interpreter {
  loader: string;
  glue: string;
  lock: string;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

export interface Order {
  interpreter: Interpreter;
  file: string;
  source: string;
  input: string;
  steps: number;
  seconds: number;
}

/** The program can send these too, so none is trusted further than its own recording. */
export type Report =
  { kind: "started" | "finished" } | { kind: "events" | "output" | "failed"; text: string };
