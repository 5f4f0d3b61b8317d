// What passes between the model, the page and the workers that compile and run a program.

type Files = Record<string, string>;

/** As `NativeBuild` in src/homework/recording/source/native.hpp. */
export interface NativeProgram {
  language: "c" | "cpp";
  files: Files;
  /** Without the calls to the recorder. */
  plainFiles: Files;
  units: string[];
  dialects: string[][];
  warnings: string[];
  /** All of the sources as the user wrote them. */
  text: string;
}

/** One run, as src/app/pages/code/runner.cpp writes it. */
export interface Order {
  language: string;
  input: string;
  arguments: string[];
  data: Files;
  steps: number;
  native?: NativeProgram;
  /** For the Python and JavaScript recorders. */
  request?: object;
}

/** The worker can fetch nothing, so it is handed its `tools`. After `seconds` it records no more. */
export interface Job<Tools> extends Order {
  tools: Tools;
  seconds: number;
}

export interface Interpreter {
  loader: string;
  glue: string;
  lock: string;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

export interface Executable {
  wasm: Uint8Array<ArrayBuffer>;
  /** The compiler's. */
  messages: string;
}

export interface Ending {
  kind: string;
  line?: number;
  message?: string;
}

export const eventOf = ({ kind, line = 0, message = "" }: Ending) =>
  `e ${kind} ${line} ${JSON.stringify(message)}\n`;

export type Built = Executable | { ending: Ending };

/** From the compiler's worker. */
export type CompilerReport = { loaded: number; total: number } | { built: Built } | { trouble: string };

/** From a program's worker. The program can send these too, so none is trusted further than its own recording. */
export type Report =
  { kind: "started" | "finished" } | { kind: "events" | "output" | "failed"; text: string };
