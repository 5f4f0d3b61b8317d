// Makes the one file that the site offers for Java, from its starter and the command line's recorder.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

export function javaRecorder(web: string, recorders: string): string {
  const read = (...path: string[]) => readFileSync(resolve(...path), "utf8");
  const imports = /^import .*\n/gm;
  const [starter, instrumenter] = [
    read(web, "java/QueensRecorder.java"),
    read(recorders, "Instrumenter.java"),
  ];
  const lines = read(recorders, "Recorder.java")
    .split("\n")
    .map((line) => `\n      ${JSON.stringify(line)}`);
  const whole =
    starter
      .replace(/(^import .*\n)+/m, (own) => [...new Set((own + instrumenter).match(imports))].sort().join(""))
      .replace(/\/\*\* The site's build.*/, "/** Recorder.java, which is compiled along with the program. */")
      .replace('TEXT = ""', () => `TEXT = String.join("\\n",${lines.join(",")})`) +
    instrumenter.replace(imports, "").replace("public class Instrumenter", "class Instrumenter");
  // An older JDK reads a source in the system's own encoding.
  return whole.replace(/[^\0-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
