// The editor, with Python. Each run starts an interpreter, so there are few of them.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { startHost } from "./host";
import { expect, test, Visitor } from "./visitor";

const tests = resolve(import.meta.dirname, "../../../tests");

async function write(visitor: Visitor, source: string) {
  await visitor.press("Your code");
  await visitor.page.getByRole("textbox", { name: "Your program" }).focus();
  await visitor.page.keyboard.press("Control+A");
  await visitor.page.keyboard.insertText(source);
}

const outputOf = (visitor: Visitor) => visitor.page.locator("#output-description");

test("the starter program is run, and its mistake is shown at once", async ({ visitor, page }) => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url()));
  await visitor.open("n=4");
  expect(loaded.join()).not.toMatch(/editor|pyodide/);
  await visitor.press("Your code");
  await expect(page.locator("#editor")).toContainText("What about the diagonals?");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(loaded.join()).not.toMatch(/pyodide/);

  await visitor.press("Run");
  await expect(visitor.caption).toContainText(
    "Line 21 went on with a queen on row 1, column 1, which the queen on row 0, column 0 attacks.",
  );
  await expect(page.locator("#editor .cause")).toContainText("return True");
  await page.reload();
  await expect(visitor.caption).toContainText("Line 21");
  await visitor.use("code.end");
  await expect(outputOf(visitor)).toContainText("[0, 1, 2, 3, 4, 5]");
});

test("code and input are kept across a reload, and not run by it @laptop", async ({ visitor, page }) => {
  await visitor.open("n=4");
  await write(visitor, await readFile(resolve(tests, "samples/programs/py03.py"), "utf8"));
  await page.getByRole("textbox", { name: "Input" }).fill("5");
  await page.reload();
  await expect(visitor.caption).toContainText("Write, paste or open a solver");
  await expect(page.locator("#editor")).toContainText("lab 6 question 2");
  await page.getByRole("textbox", { name: "Your program" }).press("Control+Enter");
  await page.keyboard.type("# 123 ");
  // Stopping the trials of other sizes keeps the verdict.
  await expect(visitor.caption).toContainText("That was right. Trying it with n = 4");
  await visitor.press("Stop");
  await expect(visitor.caption).toContainText("It prints all 10 solutions");
  // The run has taken neither the editor nor the keys away.
  await page.keyboard.type("2 q");
  await expect(page.locator("#editor")).toContainText("# 123 2 q");
});

test("a syntax error is shown in the editor, and a loop can be stopped @laptop", async ({
  visitor,
  page,
}) => {
  await visitor.open("n=4");
  await write(visitor, "n = 4\nif n\n");
  await visitor.press("Run");
  await expect(visitor.caption).toContainText("expected ':'");
  await expect(page.locator("#editor .marked")).toHaveText("if n");

  await write(visitor, 'print("<img src=x onerror=alert(1)>")\nwhile True:\n    pass\n');
  await visitor.press("Run");
  await expect(visitor.caption).toContainText("Running…");
  await page.waitForTimeout(1500);
  await visitor.press("Stop");
  await expect(visitor.caption).toContainText("It does not end. Line 2");
  await visitor.use("code.end");
  await expect(outputOf(visitor)).toContainText("<img src=x onerror=alert(1)>");
  await expect(page.locator("img, iframe")).toHaveCount(0);
});

// The usual visitor objects to any request for another site, even one that the browser refuses to make.
test("a program reaches neither our server nor the site's storage @laptop", async ({ page }) => {
  const visitor = new Visitor(page, await startHost(), false);
  let connections = 0;
  const server = createServer((_, response) =>
    response.writeHead(200, { "access-control-allow-origin": "*" }).end(),
  );
  server.on("connection", () => connections++);
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  await visitor.open("n=4");
  await write(
    visitor,
    `import js, time
for name, code in [
    ("fetch", "fetch('http://${address}/').catch(() => 0)"),
    ("import", "import('http://${address}/').catch(() => 0)"),
    ("socket", "new WebSocket('ws://${address}/')"),
    ("request", "r = new self.XMLHttpRequest(); r.open('GET', 'http://${address}/', false); r.send()"),
    ("storage", "indexedDB.open('x')"),
]:
    try:
        js.Function(code)()
    except Exception:
        print(name, "refused")
time.sleep(0.5)
`,
  );
  await visitor.press("Run");
  await expect(outputOf(visitor)).toContainText("request refused storage refused");
  expect(connections).toBe(0);
  await fetch(`http://${address}/`);
  expect(connections).toBe(1);
  server.close().closeAllConnections();
  visitor.host.close();
});

test("a recording from the command line opens, and is saved again @laptop", async ({ visitor, page }) => {
  const file = resolve(tests, "program/data/recording-1.queens");
  await visitor.open("n=8");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visitor.use("open")]);
  await chooser.setFiles(file);
  await expect(page.locator("#title")).toHaveText("py08.py");
  await expect(page.locator("#editor")).toContainText('chess[row][col] = "Q"');
  await expect(visitor.caption).toContainText("the queen was not taken back");
  expect(await visitor.download(() => visitor.use("code.save-recording"))).toEqual(await readFile(file));
});
