// What only a browser can show of the workspace: its history, its storage and its tabs.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { expect, test, Visitor } from "./visitor";

const editorOf = (visitor: Visitor) => visitor.page.getByRole("textbox", { name: "Your program" });

test("Back and a reload move the view, and never the game", async ({ visitor, page }) => {
  await visitor.open("");
  for (const tab of ["Play", "Browse", "Play"]) await visitor.press(tab);
  for (const row of [0, 1, 2]) await visitor.choose(row, 2 * row, 8);
  await page.reload();
  await expect(visitor.caption).toContainText("5 more queens");
  for (const title of ["Solutions", "Play", "Backtracking"]) {
    await page.goBack();
    await expect(page.locator("#title")).toContainText(title);
  }
  await visitor.press("Play");
  await visitor.use("play.undo");
  await expect(visitor.caption).toContainText("6 more queens");
});

test("a second tab goes on from what the first has typed @laptop", async ({ visitor, context }) => {
  const other = new Visitor(await context.newPage(), visitor.host, false);
  await other.open("page=code");
  await editorOf(other).fill("old");
  await visitor.open("page=code");
  await editorOf(visitor).fill("old and new");
  await expect(editorOf(other)).toHaveText("old and new");
  await editorOf(other).press("End");
  await other.page.keyboard.type("er");
  await visitor.page.reload();
  await expect(editorOf(visitor)).toHaveText("old and newer");
  await visitor.press("Start over");
  await visitor.press("Undo");
  expect(String(await visitor.download(() => visitor.press("Download")))).toBe("old and newer");
});

test("what the first release stored is carried over @laptop", async ({ visitor, page }) => {
  const stored = await readFile(
    resolve(import.meta.dirname, "../../../tests/pages/data/storage-0.json"),
    "utf8",
  );
  await page.goto(new URL("/notes.html", visitor.host.url).href);
  await page.evaluate((items: Record<string, string>) => {
    for (const [name, value] of Object.entries(items)) localStorage.setItem(`queens-${name}`, value);
  }, JSON.parse(stored));
  await visitor.open("page=code");
  await page.reload();
  await expect(editorOf(visitor)).toContainText("print('été')");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("with storage full it says so, keeps the last version, and saves once there is room @laptop", async ({
  visitor,
  page,
}) => {
  await visitor.open("page=play");
  await visitor.choose(0, 0, 8);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("ballast", (localStorage.getItem("ballast") ?? "") + "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await visitor.choose(1, 2, 8);
  await expect(page.locator("[data-bar=offer]")).toContainText("cannot be saved");
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("work/game"))),
  ).toHaveLength(1);
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await visitor.choose(2, 4, 8);
  await expect(page.locator("[data-bar=offer]")).toBeHidden();
  await visitor.open("");
  await visitor.press("Play");
  await expect(visitor.caption).toContainText("5 more queens");
});

test("with storage blocked it works, and says so @laptop", async ({ visitor, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await visitor.open("page=play");
  await visitor.choose(0, 0, 8);
  await expect(visitor.caption).toContainText("7 more queens");
  await expect(page.locator("[data-bar=offer]")).toContainText("cannot be saved");
});
