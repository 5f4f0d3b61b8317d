// The command line's sample programs, and the comparison of its verdict with the site's.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { build } from "./host";
import { expect, type Visitor } from "./visitor";

export interface Sample {
  title: string;
  files: Record<string, string | Buffer>;
  input: string;
  arguments: string;
}

const tests = resolve(import.meta.dirname, "../../../tests");

/** From a folder's expected.csv. A file in a folder of its own comes with the others there. */
export function samplesIn(folder: string): Sample[] {
  const table = readFileSync(resolve(tests, folder, "expected.csv"), "utf8");
  const hasInput = table.startsWith("file,input,args");
  return [...table.matchAll(/^([\w./-]+\.\w+),("[^"]*"|[^,]*),([^,]*),/gm)].map(([, file, input, words]) => {
    const home = dirname(resolve(tests, folder, file));
    const names = file.includes("/") ? readdirSync(home) : [file];
    return {
      title: file,
      files: Object.fromEntries(names.map((name) => [name, readFileSync(resolve(home, name))])),
      input: hasInput ? input.replaceAll('"', "") : "",
      arguments: hasInput ? words : "",
    };
  });
}

/** The first lines of such a file describe its format. */
export function casesIn(file: string): Sample[] {
  const [, ...cases] = readFileSync(resolve(tests, file), "utf8").split(/^=== /m);
  return cases.map((text) => {
    const [heading, ...files] = text.split(/^--- /m);
    return {
      title: heading.split("\n")[0],
      files: Object.fromEntries(files.map((it) => [it.split("\n")[0], it.slice(it.indexOf("\n") + 1)])),
      input: /^<<< (.*)/m.exec(heading)?.[1] ?? "",
      arguments: "",
    };
  });
}

export const isIn = (suffix: RegExp) => (sample: Sample) =>
  Object.keys(sample.files).some((name) => suffix.test(name));

/** Whatever its status, which is the verdict's. */
function outputOf(command: string, words: string[], cwd: string, input = ""): Promise<string> {
  return new Promise((done) => {
    const child = execFile(command, words, { cwd, maxBuffer: 8 << 20 }, (_, output, errors) =>
      done(output || errors),
    );
    child.stdin?.on("error", () => undefined).end(input);
  });
}

async function verdictOf(words: string[], folder: string) {
  const said = await outputOf(
    process.env.QUEENS ?? `${build}/dev/bin/queens`,
    ["debug", "--json", ...words],
    folder,
  );
  expect(said).toMatch(/^\{/);
  const { verdict, n, squares, cause, explanation } = JSON.parse(said);
  return {
    compared: { verdict, n, squares, cause: cause && [basename(cause.file), cause.function, cause.line] },
    explanation,
  };
}

const wordsOf = (sample: Sample) => sample.arguments.split(" ").filter(Boolean);

/** `record` must leave run.queens in the folder that it is given. Returns that recording's explanation. */
async function compare(sample: Sample, record: (folder: string) => Promise<unknown>) {
  const folder = mkdtempSync(`${tmpdir()}/queens-`);
  try {
    for (const [name, text] of Object.entries(sample.files)) {
      const path = resolve(folder, "program", name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    const own = await verdictOf(["program", "--input", sample.input, "--", ...wordsOf(sample)], folder);
    await record(folder);
    const ours = await verdictOf(["run.queens"], folder);
    expect
      .soft(ours.compared, `${sample.title}\n${own.explanation}\n${ours.explanation}`)
      .toEqual(own.compared);
    return ours.explanation as string;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function openFolder(visitor: Visitor, folder: string) {
  const [chooser] = await Promise.all([
    visitor.page.waitForEvent("filechooser"),
    visitor.use("code.open-folder"),
  ]);
  await chooser.setFiles(folder);
}

/** The visitor must be on the page Your code. */
export async function compareInBrowser(visitor: Visitor, sample: Sample) {
  const { page } = visitor;
  const explanation = await compare(sample, async (folder) => {
    if (await page.locator('[data-id="code.start-over"]').first().isEnabled())
      await visitor.press("Start over");
    await openFolder(visitor, `${folder}/program`);
    await expect(page.locator("#editor")).not.toContainText("What about the diagonals?");
    await page.getByRole("textbox", { name: "Input" }).fill(sample.input);
    await page.getByRole("textbox", { name: "Arguments" }).fill(sample.arguments);
    await visitor.press("Run");
    await expect(page.locator('[data-id="code.run"]').first()).toHaveText("Run", { timeout: 150_000 });
    if (await page.getByRole("dialog").isVisible()) await visitor.press("Cancel");
    await expect(visitor.caption).not.toContainText("Not run", { timeout: 1 });
    writeFileSync(`${folder}/run.queens`, await visitor.download(() => visitor.use("code.save-recording")));
  });
  await expect.soft(visitor.caption).toContainText(explanation.slice(0, 30), { timeout: 1000 });
}

/** With the one file that the site offers, and nothing else. */
export async function compareJava(sample: Sample, recorder = `${build}/site/QueensRecorder.java`) {
  const hasMain = (name: string) => /\bmain\s*\(/.test(String(sample.files[name]));
  const names = Object.keys(sample.files);
  // Without a main, the size is the argument.
  const [start, words] = names.some(hasMain)
    ? [names.find(hasMain), wordsOf(sample)]
    : [names[0], [sample.input || "8"]];
  await compare(sample, (folder) =>
    outputOf("java", [recorder, `program/${start}`, ...words], folder, sample.input && `${sample.input}\n`),
  );
}
