// Starts recorder.mjs under Node. Arguments: the events' file, the request's, and the program's own.
import fs from "node:fs";
import { createRequire } from "node:module";
import { record } from "./recorder.mjs";

const [eventsFile, requestFile, ...programArguments] = process.argv.slice(2);
const [steps, seconds] = [Number(process.env.QUEENS_STEPS), Number(process.env.QUEENS_SECONDS)];
const require = createRequire(`${process.cwd()}/`);
const events = fs.openSync(eventsFile, "r+");

/** Writing each piece at once would take most of the time. */
function buffered(descriptor, most) {
  let held = "";
  const flush = () => {
    fs.writeSync(descriptor, held);
    held = "";
  };
  process.on("exit", flush);
  return (text, isUrgent) => {
    held += text;
    if (isUrgent || held.length > most) flush();
  };
}

const send = buffered(events, 1 << 16);
let room = fs.fstatSync(events).size - 8192; // The rest is for saying how the run ended.
function write(text) {
  const isStep = "clr".includes(text[0]);
  if (isStep && (room -= Buffer.byteLength(text)) < 0) return false;
  send(text, !isStep);
  return true;
}

let lines;
function input() {
  lines ??= fs.readFileSync(0, "utf8").split("\n").slice(0, -1);
  return lines.shift() ?? null;
}

let parse;
try {
  ({ parse } = require("acorn"));
} catch {
  write('e lacking 0 "JavaScript needs the parser acorn; on Debian and Ubuntu its package is node-acorn."\n');
  process.exit();
}

const print = buffered(1, steps > 0 ? 0 : 1 << 16);
await record(JSON.parse(fs.readFileSync(requestFile, "utf8")), {
  parse,
  write,
  print: (text) => print(text, text.endsWith("\x1E")),
  input,
  steps,
  seconds,
  onRejection: (handler) => process.on("unhandledRejection", handler),
  arguments: programArguments,
  process,
  require,
});
