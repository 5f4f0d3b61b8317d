// Runs a JavaScript program under the command line's own recorder.
import { parse } from "acorn";
import { record } from "@recorders/recorder.mjs";
import { serve } from "./console";

serve(async ({ request = {}, steps, seconds, arguments: words, data }, { start, write, print, input }) => {
  const onRejection = (handle: (reason: unknown) => void) =>
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      handle(event.reason);
    });
  const readFileSync = (name: string) => {
    const text = data[name.replace(/^\.\//, "")];
    if (text === undefined) throw new Error(`ENOENT: there is no file '${name}'`);
    return text;
  };
  const require = (name: string) => (name === "fs" ? { readFileSync } : undefined);
  start();
  await record(request, {
    parse,
    write,
    print,
    input,
    steps,
    seconds,
    onRejection,
    require,
    arguments: words,
  });
});
