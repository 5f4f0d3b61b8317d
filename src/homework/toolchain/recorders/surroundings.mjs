// What a JavaScript program finds around it: the console, its input and timers, as Node and browsers have them.
// They are the same on the command line and on the site. Time is pretended, so an animation takes none.

/** On one line, and whole: Node would cut a list of solutions short. */
export function shown(value, depth = 0) {
  const each = (items) => Array.from(items, (item) => shown(item, depth + 1)).join(", ");
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error || value instanceof Date)
    return String(value);
  if (depth > 6) return "[Object]";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${each(value)}]`;
  if (value instanceof Set) return `{${each(value)}}`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${shown(key)}: ${shown(item, depth + 1)}`).join(", ")}}`;
}

function formatted(values) {
  const rest = [...values];
  const fill = (mark) =>
    rest.length === 0 ? mark : mark === "%c" ? (rest.shift(), "") : shown(rest.shift());
  const first = typeof rest[0] === "string" ? [rest.shift().replace(/%[sdifoOjc]/g, fill)] : [];
  return [...first, ...rest.map((value) => shown(value))].join(" ");
}

class Timers {
  now = 0;
  count = 0;
  waiting = new Map();

  add(act, delay = 0, values = [], repeats = false) {
    this.waiting.set(++this.count, { act, delay, values, repeats, due: this.now + (Number(delay) || 0) });
    return this.count;
  }

  runNext() {
    const [id, timer] = [...this.waiting].reduce((first, next) =>
      next[1].due < first[1].due ? next : first,
    );
    this.now = timer.due;
    timer.due += Math.max(1, timer.delay);
    if (!timer.repeats) this.waiting.delete(id);
    timer.act(...timer.values);
  }
}

/** Standard input as Node's streams and `readline` give it: by events, or to `question`. */
function lineReader(io, timers) {
  const listeners = {};
  const emit = (event, ...values) => listeners[event]?.forEach((listener) => listener(...values));
  const nextLine = (then) =>
    timers.add(() => {
      if (reader.closed) return;
      const line = io.readLine(!listeners.close);
      if (line === null) reader.close();
      else then(line);
    });
  const pump = () => nextLine((line) => (emit("line", line), pump()));
  const pour = () => {
    const text = io.readAll();
    if (text !== "") emit("data", text);
    emit("end");
  };
  let prompt = "> ";
  const reader = {
    closed: false,
    on(event, listener) {
      if (!listeners[event] && event === "line") pump();
      if (!listeners[event] && event === "data") timers.add(pour);
      (listeners[event] ??= []).push(listener);
      return reader;
    },
    question(text, answer) {
      io.print(text);
      return new Promise((resolve) => nextLine(answer ?? resolve));
    },
    close() {
      if (reader.closed) return;
      reader.closed = true;
      emit("close");
    },
    async *[Symbol.asyncIterator]() {
      for (let line; (line = io.readLine(false)) !== null;) yield line;
    },
    setPrompt: (text) => void (prompt = text),
    prompt: () => io.print(prompt),
    fd: 0,
  };
  reader.once = reader.addListener = reader.on;
  for (const name of ["resume", "pause", "setEncoding", "destroy"]) reader[name] = () => reader;
  return reader;
}

/**
 * `io` has `print(text)`, `readLine(isNeeded)`, `readAll()` and `exit()`. `host` may have `require`, `process` and
 * `arguments`. Returns the program's `globals`, the `library` that it may require, and its `timers`.
 */
export function surroundings(io, host) {
  const timers = new Timers();
  const nothing = () => {};
  const log = (...values) => io.print(`${formatted(values)}\n`);
  const table = (rows) => Object.values(Object(rows) === rows ? rows : [rows]).forEach((row) => log(row));
  const write = (text) => (io.print(String(text)), true);
  const ask = (text = "") => (io.print(text), io.readLine(true));
  const stdout = { write, on: nothing, fd: 1 };
  const own = {
    argv: ["node", "program", ...(host.arguments ?? [])],
    stdin: lineReader(io, timers),
    stdout,
    stderr: { write: nothing },
    exit: io.exit,
    on: nothing,
    nextTick: (act, ...values) => queueMicrotask(() => act(...values)),
  };
  const process = Object.assign({ env: {}, platform: "linux" }, host.process, own);
  const cancel = (id) => timers.waiting.delete(id);
  const globals = {
    console: new Proxy(
      { log, info: log, debug: log, dir: (value) => log(value), table },
      {
        get: (known, name) => known[name] ?? nothing,
      },
    ),
    process,
    prompt: ask,
    alert: log,
    print: log,
    readline: () => io.readLine(true),
    setTimeout: (act, delay, ...values) => timers.add(act, delay, values),
    setInterval: (act, delay, ...values) => timers.add(act, delay, values, true),
    setImmediate: (act, ...values) => timers.add(act, 0, values),
    clearTimeout: cancel,
    clearInterval: cancel,
  };
  const files = host.require?.("fs") ?? {};
  const readFileSync = (file, ...rest) => {
    if (file === 0 || file === "/dev/stdin") return io.readAll();
    if (files.readFileSync) return files.readFileSync(file, ...rest);
    throw new Error(`ENOENT: there is no file '${file}'`);
  };
  const readline = {
    createInterface: () => lineReader(io, timers),
    cursorTo: nothing,
    clearScreenDown: nothing,
  };
  const library = {
    process,
    fs: { ...files, readFileSync },
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    "readline-sync": { question: ask, questionInt: (text) => parseInt(ask(text)), prompt: ask },
    "prompt-sync": () => ask,
    perf_hooks: { performance: globalThis.performance },
  };
  return { globals, library, timers };
}
