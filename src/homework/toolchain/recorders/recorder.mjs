// Runs a JavaScript program and writes down what it does, in the events that docs/debugging.md describes.
// It uses nothing of Node's: node.mjs starts it on the command line, and a worker does on the site.
import { instrument } from "./instrument.mjs";
import { shown, surroundings } from "./surroundings.mjs";

const [mostItems, mostContainers, mostCalls, callsWatched] = [160, 40, 1500, 40];
const resultMark = "\x1E";
// The program may replace these.
const [{ stringify }, { now }] = [JSON, Date];

function encoded(value, depth = 0) {
  if (typeof value === "number") return Number.isFinite(value) ? `${value}` : `{"?":"${value}"}`;
  if (typeof value === "boolean" || typeof value === "bigint") return `${value}`;
  if (value === null || value === undefined) return "null";
  if (typeof value === "string") return stringify(value.slice(0, mostItems).replace(/\p{Surrogate}/gu, "?"));
  const opaque = `{"?":"${typeof value}"}`;
  if (typeof value !== "object" || depth > 4) return opaque;
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList || value instanceof Set) {
    const isFlat = isList && typeof value[0] !== "object";
    if ((value.length ?? value.size) > (isFlat ? mostItems : mostContainers)) return opaque;
    let items = "";
    for (const item of value) items += (items && ",") + encoded(item, depth + 1);
    return isList ? `[${items}]` : `{"{}":[${items}]}`;
  }
  // Descriptors, so that no getter runs.
  const entries =
    value instanceof Map
      ? [...value]
      : Object.entries(Object.getOwnPropertyDescriptors(value)).map(([key, held]) => [key, held.value]);
  if (entries.length > mostContainers) return opaque;
  const fields = entries.filter(([, item]) => typeof item !== "function");
  return `{${fields.map(([key, item]) => `${encoded(String(key))}:${encoded(item, depth + 1)}`)}}`;
}

/** The program's calls to this are inserted by instrument.mjs. */
class Recorder {
  constructor({ write, steps, seconds }) {
    Object.assign(this, { write, stepsLeft: steps, deadline: now() + 1000 * seconds });
    this.on = steps > 0;
    this.at = 0;
    this.calls = [];
    this.modules = []; // Their variables are the globals, as are those that were never declared.
    this.undeclared = [];
    this.globals = new Map();
    this.numbers = new Map();
    this.printed = this.told = 0;
    this.noted = new Set();
  }

  /** Writes an event of which only the first counts. */
  note(event) {
    if (!this.noted.has(event[0])) this.write(`${event}\n`);
    this.noted.add(event[0]);
  }

  changes(depth, texts, scopes, seen) {
    let events = "";
    const inScope = new Set();
    for (const { names, read } of scopes) {
      let values;
      try {
        values = read();
      } catch {
        return ""; // Such as `this` before `super()`.
      }
      names.forEach((name, index) => {
        const value = values[index];
        if (typeof value === "function" || value === globalThis || inScope.has(name)) return;
        inScope.add(name);
        if (!seen.has(value)) seen.set(value, encoded(value));
        let text = seen.get(value);
        if (texts.get(name) === text) return;
        texts.set(name, text);
        if (this.numbers.has(text)) text = `#${this.numbers.get(text)}`;
        else if ("[{".includes(text[0])) this.numbers.set(text, this.numbers.size);
        events += `v ${depth} ${name} ${text}\n`;
      });
    }
    for (const name of texts.keys()) {
      if (!inScope.has(name) && texts.delete(name)) events += `v ${depth} ${name}\n`;
    }
    return events;
  }

  step(event) {
    if (!this.on) return;
    const seen = new Map();
    const names = this.undeclared.filter((name) => name in globalThis);
    const undeclared = { names, read: () => names.map((name) => globalThis[name]) };
    let events = `${event}\n${this.changes(0, this.globals, [...this.modules, undeclared], seen)}`;
    this.calls.forEach((call, index) => {
      const isWatched = index < 3 || index >= this.calls.length - callsWatched;
      if (isWatched && !call.isModule) events += this.changes(index + 1, call.texts, [call], seen);
    });
    if (this.told !== this.printed) events += `o ${(this.told = this.printed)}\n`;
    const isLate = --this.stepsLeft % 1024 === 0 && now() > this.deadline;
    this.on = this.stepsLeft >= 0 && !isLate && this.calls.length <= mostCalls && this.write(events);
    if (!this.on) this.write("s\n");
  }

  keep(call, names, read) {
    if (call.list !== names) call.names = names === "" ? [] : names.split(" ");
    call.list = names;
    call.read = read;
  }

  enter(line, name, names, read) {
    const call = { line, name, isModule: name === "<module>" };
    this.keep(call, names, read);
    if (call.isModule) this.modules.push(call);
    this.resume(call);
    return call;
  }

  /** A generator or an async function leaves at each pause, and is called again when it goes on. */
  resume(call) {
    if (this.calls.includes(call)) {
      while (this.calls.at(-1) !== call) this.leave(this.calls.at(-1));
      return;
    }
    call.texts = new Map();
    this.calls.push(call);
    this.step(`c ${call.line} ${call.name}`);
  }

  line(call, line, names, read) {
    this.keep(call, names, read);
    this.at = call.line = line;
    this.resume(call);
    this.step(`l ${line}`);
  }

  result(call, value) {
    if (this.on) call.result = value;
    return value;
  }

  pause(call, value) {
    if (this.on) this.leave(call);
    return value;
  }

  leave(call) {
    if (!this.calls.includes(call)) return;
    this.resume(call);
    this.step(call.result === undefined ? "r" : `r ${encoded(call.result)}`);
    this.calls.pop();
  }

  /** The innermost call sees an exception first. */
  thrown(call, error) {
    if (this.error?.error !== error) this.error = { error, line: this.on ? call.line : this.at };
    return error;
  }

  imported(module) {
    return module?.__esModule ? module : { ...module, default: module };
  }

  end(kind, line, message) {
    this.note(`e ${kind} ${line} ${encoded(message)}`);
    this.on = false;
  }
}

function streams(recorder, host, exit) {
  const encoder = new TextEncoder();
  const read = () => (recorder.note(`p ${recorder.printed}`), host.input());
  let lines = 0;
  return {
    exit,
    print(text) {
      if (recorder.noted.has("e")) return;
      if (recorder.on) recorder.printed += encoder.encode(text).length;
      host.print(text);
    },
    readLine(isNeeded) {
      const line = read();
      if (line !== null) ++lines;
      else if (isNeeded || lines === 0) recorder.note("i");
      return line;
    },
    readAll() {
      let text = "";
      for (let line; (line = this.readLine(false)) !== null;) text += `${line}\n`;
      return text;
    },
  };
}

/** Of the sources, the one that this one means by `path`. */
function sourceAt(sources, from, path) {
  const wanted = decodeURIComponent(new URL(path, `file:///${encodeURI(from.name)}`).pathname).toLowerCase();
  const names = ["", ".js", ".mjs", ".cjs", "/index.js"].map((ending) => wanted + ending);
  const named = (matches) =>
    sources.find(({ name }) => names.some((own) => matches(`/${name.toLowerCase()}`, own)));
  return named((name, own) => name === own) ?? named((name, own) => name.endsWith(own));
}

class Modules {
  loaded = new Map();

  constructor(request, recorder, host, { globals, library }) {
    Object.assign(this, { request, recorder, host, globals, library });
  }

  compile(source) {
    const { recorder, request } = this;
    const isCalled = request.call && source === request.sources[request.start];
    const build = (isRecorded) => {
      const { code, awaits, assigned, warnings } = instrument(source, this.host.parse, isRecorded);
      const names = ["$q", "$f", "require", "module", "exports", "__filename", "__dirname"];
      const caller = isCalled ? `$q.solve=()=>${request.call.expression};` : "";
      const body = `return ${awaits ? "async " : ""}function(){${code}${caller}}`;
      const make = new Function(...names, ...Object.keys(this.globals), body);
      recorder.undeclared.push(...[...assigned].filter((name) => !(name in globalThis)));
      for (const line of warnings)
        recorder.write(`w ${line} "This only compares. To change a value takes one =."\n`);
      return make;
    };
    try {
      return build(recorder.on);
    } catch (error) {
      if (error.loc) throw Object.assign(error, { line: error.loc.line + source.line - 1 });
      recorder.on = false; // Our additions are at fault, so its output is judged alone.
      recorder.write("s\n");
      return build(false);
    }
  }

  /** `module.running` is a promise if it awaits. */
  load(source) {
    if (this.loaded.has(source)) return this.loaded.get(source);
    const module = { exports: {} };
    this.loaded.set(source, module);
    this.main ??= module;
    const { recorder } = this;
    const make = this.compile(source);
    const require = Object.assign((name) => this.require(source, name), { main: this.main });
    const call = recorder.enter(source.line, "<module>", "", () => []);
    const values = [recorder, call, require, module, module.exports, source.name, "."];
    try {
      module.running = make(...values, ...Object.values(this.globals)).call(module.exports);
    } catch (error) {
      throw recorder.thrown(call, error);
    }
    recorder.leave(call);
    return module;
  }

  require(from, name) {
    const source = name.startsWith(".") && sourceAt(this.request.sources, from, name);
    if (source) return this.load(source).exports;
    const found = this.library[name.replace(/^node:/, "")] ?? this.host.require?.(name);
    if (found === undefined) throw new Error(`Cannot find module '${name}'`);
    return found;
  }
}

/** As caller.hpp describes. */
async function callSolver({ function: name, size }, recorder, io) {
  recorder.write(`k ${size} ${name}\n`);
  for (let calls = size > 0 ? 2 : 1; calls > 0; --calls) {
    let result = (await recorder.solve()) ?? undefined;
    if (typeof result?.next === "function") result = [...result];
    recorder.on = false;
    recorder.write(""); // A host may hold steps back until something else comes.
    io.print(resultMark + (result === undefined ? "" : shown(result)) + resultMark);
    if (result === undefined) return;
  }
}

/** Resolves once the promises that can settle have. */
function settled() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => (port1.close(), resolve())));
}

/**
 * Runs the program that `request` describes: see `recorder_request` in caller.hpp. `host` has
 * - `parse`, which is acorn's;
 * - `write(events)`, which returns false when there is no more room;
 * - `print(text)`, and `input()`, which returns a line without its end, or null;
 * - the most `steps` and `seconds` to record;
 * - `onRejection(handler)`, by which it reports a promise that fails unhandled;
 * - and optionally `arguments`, and Node's `process` and `require`.
 */
export async function record(request, host) {
  const recorder = new Recorder(host);
  const exited = new Error("The program has exited.");
  const io = streams(recorder, host, () => {
    recorder.end("exited", 0, "");
    throw exited;
  });
  const crash = (error) => {
    if (error instanceof SyntaxError && error.loc)
      return recorder.end("not-built", error.line, error.message.replace(/ \(\d+:\d+\)$/, ""));
    const line = recorder.error?.error === error ? recorder.error.line : recorder.at;
    const isTooDeep = /call stack size|too much recursion/.test(error?.message);
    recorder.end("crashed", line, isTooDeep ? "Stack overflow" : shown(error).split("\n")[0]);
  };
  host.onRejection(crash);
  const { random } = Math;
  Math.random = () => (recorder.note("x"), random());
  const around = surroundings(io, host);
  try {
    if (!recorder.on) recorder.write("s\n");
    const { running } = new Modules(request, recorder, host, around).load(request.sources[request.start]);
    Promise.resolve(running)
      .then(() => request.call && callSolver(request.call, recorder, io))
      .catch(crash);
    for (await settled(); around.timers.waiting.size > 0 && !recorder.noted.has("e"); await settled())
      around.timers.runNext();
  } catch (error) {
    crash(error);
  }
}
