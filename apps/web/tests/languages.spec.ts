// C, C++, JavaScript and Java. all.samples.ts has the long comparison with the command line.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { casesIn, compareInBrowser, compareJava, samplesIn } from "./samples";
import { expect, test, type Visitor } from "./visitor";

const samples = [
  ...casesIn("program/data/browser.txt"),
  ...casesIn("program/data/forms.txt"),
  ...samplesIn("samples/programs"),
];
const sample = (start: string) => samples.find(({ title }) => title.startsWith(start))!;

async function write({ page }: Visitor, source: string) {
  await page.getByRole("textbox", { name: "Your program" }).focus();
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText(source);
}

test("C and C++ get the command line's verdicts, and then work offline @laptop", async ({
  visitor,
  page,
}) => {
  test.slow();
  await visitor.open("page=code");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await visitor.use("code.language", "C++");
  await visitor.press("Run");
  await expect(visitor.caption).toContainText(/it is a download of \d\d MB/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(visitor.caption).toContainText("went on with a queen on row 1, column 1", {
    timeout: 150_000,
  });
  await expect(page.locator("#editor .cause")).toContainText("return true;");
  for (const title of ["Visual Studio", "Turbo C", "A null pointer"])
    await compareInBrowser(visitor, sample(title));

  visitor.host.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await write(
    visitor,
    "#include <stdio.h>\nint down(int n) {\n  return down(n + 1) + 1;\n}\nint main() { down(0); }\n",
  );
  await visitor.press("Run");
  await expect(visitor.caption).toContainText("the stack was full", { timeout: 150_000 });
  await expect(page.locator("#editor .marked")).toContainText("return down");
});

test("a site without the compiler says so @laptop", async ({ visitor }) => {
  visitor.host.meddle = (name, file) => (name.startsWith("compiler/") ? 404 : file);
  await visitor.open("page=code");
  await visitor.use("code.language", "C");
  await visitor.press("Run");
  await expect(visitor.caption).toContainText("this copy of the site is published without it");
});

test("pasted JavaScript is recognised, and is asked for its input", async ({ visitor, page }) => {
  await visitor.open("page=code");
  await write(visitor, 'let n = prompt("<b>Size</b>?");\nconsole.log([1, 3, 0, 2].slice(0, n || 0));\n');
  await expect(page.locator("#editor .keyword")).toHaveText("let");
  await visitor.press("Run");
  await expect(page.getByRole("dialog")).toContainText("<b>Size</b>?");
  await page.keyboard.type("4\n");
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue("4");
  await expect(page.locator("#output-description")).toContainText("[1, 3, 0, 2]");
});

test("JavaScript in several files gets the command line's verdict @laptop", async ({ visitor }) => {
  await visitor.open("page=code");
  await compareInBrowser(visitor, sample("JavaScript with modules"));
});

test("Java is recorded by the file that the site offers @laptop", async ({ visitor }) => {
  await visitor.open("page=code");
  await write(visitor, String(sample("Java03").files["Java03.java"]));
  await expect(visitor.caption).toContainText(/java QueensRecorder.java \w+\.java/);
  const folder = mkdtempSync(`${tmpdir()}/queens-`);
  writeFileSync(
    `${folder}/QueensRecorder.java`,
    await visitor.download(() => visitor.press("Get the recorder")),
  );
  await compareJava(sample("Java in packages"), `${folder}/QueensRecorder.java`);
  rmSync(folder, { recursive: true });
});
