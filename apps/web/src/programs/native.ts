// Runs a C or C++ program that clang/build.ts has made. This is the host of compiler/recorder.c.
import * as shim from "@bjorn3/browser_wasi_shim";
import { treeOf } from "./clang/tools";
import { type Console, serve } from "./console";
import { type Ending, eventOf, type Executable } from "./messages";

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  deliver(): void;
  line(): number;
  isDeep(): number;
  encode(type: number, at: number): void;
}

class Failure extends Error {
  constructor(
    readonly reason: string,
    detail: string,
  ) {
    super(detail);
  }
}

class Input extends shim.OpenFile {
  hasRead = false;

  constructor(private readonly console: Console) {
    super(new shim.File([]));
  }

  override fd_read(size: number) {
    this.hasRead = true;
    if (this.file_pos === this.file.size) {
      const line = this.console.input();
      this.file.data = new TextEncoder().encode(line === null ? "" : `${line}\n`);
      this.file_pos = 0n;
    }
    return super.fd_read(size);
  }
}

function entriesOf(tree: object): Map<string, shim.Inode> {
  const inodeOf = (entry: string | object) =>
    typeof entry === "string"
      ? new shim.File(new TextEncoder().encode(entry))
      : new shim.Directory(entriesOf(entry));
  return new Map(Object.entries(tree).map(([name, entry]) => [name, inodeOf(entry as string | object)]));
}

/** From a type's name as the compiler writes it, such as St12out_of_range. */
function thrown(name: string): string {
  const [, isStandard, plain] = /^N?(St(?:3__2)?)?\d+(\w+?)E?$/.exec(name) ?? [];
  return `It threw ${plain ? (isStandard ? "std::" : "") + plain : "an exception"}, and nothing caught it`;
}

function endingOf(error: unknown, exports: Exports, catches: boolean): Ending {
  const line = exports.line();
  const crash = (message: string): Ending => ({ kind: "crashed", line, message });
  const lacking = (message: string): Ending => ({ kind: "lacking", line, message });
  if (!(error instanceof Error)) throw error;
  const reason = error instanceof Failure ? error.reason : "";
  const { message } = error;
  if (reason === "library" && message.includes("bad_alloc")) return { kind: "out-of-memory", line };
  if (reason === "told") return { kind: "exited" };
  if (reason === "library" && message.includes("thread"))
    return lacking("A program in a browser has no threads.");
  const libraryThrew = /^(\w+) was thrown|^(sto\w+):/.exec(message);
  if (reason === "thrown" || libraryThrew) {
    if (catches) return lacking("It threw an exception, which a program in a browser cannot catch.");
    return crash(thrown(libraryThrew ? `St0${libraryThrew[1] ?? "invalid_argument"}` : message));
  }
  if (reason === "library") return crash(message.trim());
  if (reason === "aborted") return crash("Aborted");
  // Each browser has its own words for a trap.
  if (exports.isDeep() || /call stack|recursion/i.test(message)) return crash("Stack overflow");
  if (/zero|overflow|unrepresentable/i.test(message)) return crash("Division by zero");
  return crash(/unreachable/i.test(message) ? "Illegal instruction" : "Segmentation fault");
}

serve<Executable>(async (given, console) => {
  const [input, decoder] = [new Input(console), new TextDecoder()];
  let printed = 0;
  const output = new shim.ConsoleStdout((bytes) => {
    printed += bytes.length;
    console.print(decoder.decode(bytes, { stream: true }));
  });
  const folder = new shim.PreopenDirectory("/", entriesOf(treeOf(given.data)));
  const wasi = new shim.WASI(
    ["program", ...given.arguments],
    [`QUEENS_STEPS=${given.steps}`, `QUEENS_SECONDS=${given.seconds}`],
    [input, output, new shim.ConsoleStdout(() => undefined), folder],
    { debug: false },
  );
  const textAt = (start: number, end?: number) => {
    const bytes = new Uint8Array(exports.memory.buffer);
    return new TextDecoder().decode(bytes.subarray(start, end ?? bytes.indexOf(0, start)));
  };
  const host = {
    printed: () => printed,
    hasRead: () => input.hasRead,
    deliver(start: number, end: number) {
      console.write(textAt(start, end));
      console.flush();
    },
    fail(reason: number, detail: number) {
      throw new Failure(textAt(reason), textAt(detail));
    },
    tryToEncode(type: number, at: number) {
      try {
        exports.encode(type, at);
        return true;
      } catch {
        return false;
      }
    },
  };
  const { instance } = await WebAssembly.instantiate(given.tools.wasm, {
    host,
    wasi_snapshot_preview1: wasi.wasiImport,
  });
  const exports = instance.exports as unknown as Exports;
  console.start();
  try {
    wasi.start({ exports });
    exports.deliver();
    // As on the command line, the only file that a silent program writes is its answer.
    const [written, ...more] = [...folder.dir.contents].flatMap(([name, it]) =>
      it instanceof shim.File && !(name in given.data) ? it : [],
    );
    if (printed === 0 && written && more.length === 0) console.print(decoder.decode(written.data));
  } catch (error) {
    exports.deliver();
    console.write(eventOf(endingOf(error, exports, /\bcatch\s*\(/.test(given.native?.text ?? ""))));
  }
});
