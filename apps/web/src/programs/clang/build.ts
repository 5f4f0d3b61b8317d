// From a C or C++ program's files to WebAssembly that records itself.
import type { Command } from "@yowasp/clang";
import type { Built, Ending, NativeProgram } from "../messages";
import { instrument } from "./instrument";
import { optionsFor, target } from "./options";
import { type Diagnostic, diagnosticsIn, repair } from "./repairs";
import { Refusal, runTool, treeOf } from "./tools";

export interface Compiler {
  llvm: Command;
  headers: Record<string, string>;
  recorder: Uint8Array;
  /** The precompiled C++ library, which C does without. */
  library?: Uint8Array;
}

const mostRepairs = 3;
const recorded = [
  "-emit-llvm",
  "-debug-info-kind=limited",
  "-fsanitize=array-bounds",
  "-fsanitize-recover=array-bounds",
];
const precompiled = ["-include-pch", "/queens/library.pch", "-fno-validate-pch"];
const linking = [
  ...["wasm-ld", "-L/usr/lib/wasm32-wasip1", "/usr/lib/wasm32-wasip1/crt1-command.o", "--strip-all"],
  // A full stack then runs off the start of the memory, and not into the globals.
  ...["--stack-first", "-z", `stack-size=${8 << 20}`, `--max-memory=${1 << 30}`],
  ...["malloc", "calloc", "realloc", "free", "rand", "random", "lrand48", "drand48"].map(
    (name) => `--wrap=${name}`,
  ),
  ...["system", "sleep", "usleep", "nanosleep"].map((name) => `--wrap=${name}`),
];
const libraries = [
  "-lc",
  ...["process-clocks", "signal", "getpid", "mman"].map((part) => `-lwasi-emulated-${part}`),
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
];

const isInLibrary = ({ file }: Diagnostic) => file.startsWith("/usr/");
const errorsOf = ({ message }: Refusal) => diagnosticsIn(message).filter(({ kind }) => kind === "error");
const lacking = (what: string): Ending => ({
  kind: "lacking",
  message: `The browser's compiler has no ${what}.`,
});

function endingOf(refusal: Refusal, program: NativeProgram): Ending {
  const [error] = errorsOf(refusal);
  if (error && error.file !== "program.ll") {
    if (error.file === "queens-caller")
      return {
        kind: "lacking",
        message: `It has no main, and our call of it does not compile: ${error.message}.`,
      };
    if (/^\/usr\/include\/wasm32-wasip1\/.*\.h$/.test(error.file))
      return lacking(`<${error.file.split("/").pop()}>`);
    const own = [error, ...error.notes].find(({ file }) => file in program.files);
    return { kind: "not-built", line: own?.line ?? 0, message: error.message.slice(0, 300) };
  }
  const [, fault, name = ""] = /(undefined|duplicate) symbol: (?:user\.)?(.*)/.exec(refusal.message) ?? [];
  if (refusal.message.includes("memory too small")) return lacking("room for this program");
  if (!fault)
    throw new Error(`the recorder could not be put into this program: ${refusal.message.split("\n")[0]}`);
  if (/^(fork|exec\w*|popen|pipe|wait\w*|alarm|pthread_\w+)$/.test(name)) return lacking(`${name}()`);
  const message =
    fault === "undefined" ? `undefined reference to \`${name}'` : `multiple definition of \`${name}'`;
  return { kind: "not-built", message };
}

/** Returns LLVM's assembly language. Repairs are left in `files`. */
async function translate(
  compiler: Compiler,
  language: "c" | "cpp",
  files: Record<string, string>,
  options: string[],
) {
  let library = language === "cpp" ? compiler.library : undefined;
  for (let repairs = 0; ; repairs++) {
    const words = [
      ...optionsFor[language],
      ...recorded,
      "-iquote.",
      ...(library ? precompiled : []),
      ...options,
    ];
    try {
      const tree = treeOf({ ...files, ...compiler.headers, "/queens/library.pch": library ?? "" });
      const { bytes, messages } = await runTool(compiler.llvm, words, tree);
      return { module: new TextDecoder().decode(bytes), messages };
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || repairs === mostRepairs) throw refusal;
      const errors = errorsOf(refusal);
      if (repair(language, files, errors)) continue;
      // The clash may be with a precompiled header that the program never asked for.
      if (
        !library ||
        !errors[0]?.notes.some((note) => isInLibrary(note) && note.message.startsWith("previous"))
      )
        throw refusal;
      library = undefined;
    }
  }
}

/** The precompiled library settles C++'s standard, and has all of the usual headers. */
function dialectsOf({ language, dialects }: NativeProgram): string[][] {
  const forClang = (options: string[]) =>
    language === "c"
      ? options.filter((option) => !option.startsWith("-f"))
      : options.filter((option) => option.endsWith("judge.h")).flatMap((header) => ["-include", header]);
  return [...new Map(dialects.map(forClang).map((options) => [options.join(), options])).values()];
}

/** As on the command line, an error is the program's own only if it is still there without our hooks. */
async function translateSomehow(compiler: Compiler, program: NativeProgram) {
  const attempt = async (given: Record<string, string>, dialect: string[] = []) => {
    const [files, made] = [{ ...given }, []] as [typeof given, { module: string; messages: string }[]];
    const options = ["-Wno-unknown-warning-option", ...program.warnings, ...dialect];
    for (const unit of program.units)
      made.push(await translate(compiler, program.language, files, [...options, unit]));
    return made;
  };
  const dialects = dialectsOf(program);
  for (const dialect of dialects) {
    try {
      return await attempt(program.files, dialect);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
    }
  }
  return attempt(program.plainFiles, dialects[0]);
}

export async function build(compiler: Compiler, program: NativeProgram): Promise<Built> {
  const objects: Record<string, Uint8Array> = { "recorder.o": compiler.recorder };
  try {
    const units = await translateSomehow(compiler, program);
    const modules = units.map(({ module }) =>
      // As GCC's -fcommon does, this lets several files of C declare one global.
      program.language === "c"
        ? module.replace(/^(@\w+ = )(global .* (zeroinitializer|0|null),)/gm, "$1weak $2")
        : module,
    );
    if (!/^define .*@(main|__main_argc_argv)\(/m.test(modules.join("\n")))
      return { ending: { kind: "no-main" } };
    for (const [index, module] of instrument(modules, program.text.split("\n")).entries()) {
      const words = [...target, "-emit-obj", "-disable-free", "program.ll"];
      objects[`${index}.o`] = (await runTool(compiler.llvm, words, { "program.ll": module })).bytes;
    }
    const cpp = program.language === "cpp" ? ["-lc++", "-lc++abi"] : [];
    const linked = await runTool(
      compiler.llvm,
      [...linking, ...Object.keys(objects), ...cpp, ...libraries],
      objects,
    );
    return { wasm: linked.bytes, messages: units.map(({ messages }) => messages).join("") };
  } catch (refusal) {
    // Clang traps when its own memory is full, as it is after an array of gigabytes.
    if (refusal instanceof WebAssembly.RuntimeError) return { ending: lacking("room for this program") };
    if (!(refusal instanceof Refusal)) throw refusal;
    return { ending: endingOf(refusal, program) };
  }
}
