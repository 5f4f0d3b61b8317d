import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./visitor";

test("a puzzle is made, hinted at and checked, in workers", async ({ visitor }) => {
  await visitor.open("n=8&page=play");
  await visitor.use("play.puzzle");
  await expect(visitor.caption).toContainText("exactly one way. Find it.");
  await visitor.press("Hint");
  await expect(visitor.caption).toContainText("Hint 1 of 3");
  await visitor.use("play.check");
  await expect(visitor.caption).toContainText("can be completed, in exactly one way");
});

test("a queen is dragged, and a square marked by a right click or a long touch", async ({
  visitor,
  page,
}) => {
  await visitor.open("n=4&page=play&placed=0,0");
  const [from, to, marked] = [
    await visitor.square(0, 0, 4),
    await visitor.square(2, 1, 4),
    await visitor.square(3, 3, 4),
  ];
  if (visitor.touch) {
    await visitor.fingers([[from], [to]]);
    await visitor.fingers([[marked]], () => expect(page).toHaveURL(/marked/));
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await page.mouse.click(marked.x, marked.y, { button: "right" });
  }
  await expect(page).toHaveURL(/placed=2,1&marked=3,3&/);
});

test("the wheel or a pinch zooms the tree", async ({ visitor, page }) => {
  await visitor.open("n=8&step=end&panels=tree");
  const tree = page.getByRole("img", { name: "Search tree" });
  const box = (await tree.boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const apart = (distance: number) => [
    { x: x - distance, y },
    { x: x + distance, y },
  ];
  await expect(tree).not.toHaveClass(/drags/);
  if (visitor.touch) await visitor.fingers([apart(20), apart(40), apart(80)]);
  else await tree.hover().then(() => page.mouse.wheel(0, -200));
  await expect(tree).toHaveClass(/drags/);
});

test("the gallery scrolls and turns, and a count uses a worker a core and can be stopped", async ({
  visitor,
  page,
}) => {
  await visitor.open("n=10&page=browse");
  await expect(visitor.caption).toContainText("724 solutions");
  const gallery = page.getByRole("application", { name: "Solutions" });
  await gallery.evaluate((list) => list.scrollBy(0, 5000));
  await expect(async () => {
    await visitor.hit(gallery);
    await expect(page.locator("#gallery-description")).toContainText(/Solution \d{2,}/, { timeout: 500 });
  }).toPass();
  await visitor.press("Mirror");
  await expect(page.locator("#relative-description")).toContainText(/Number \d in a family/);

  await visitor.use("browse.size", "16");
  await visitor.press("Count");
  await expect(visitor.caption).toContainText("14,772,512 solutions");
  await visitor.use("browse.size", "22");
  await visitor.press("Count");
  await expect
    .poll(() => page.workers().length)
    .toBe(1 + (await page.evaluate(() => navigator.hardwareConcurrency)));
  await visitor.press("Stop");
  await expect(visitor.caption).toContainText("Stopped");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("everything is reached by keyboard, and each sentence is announced @laptop", async ({
  visitor,
  page,
}) => {
  await visitor.open("n=4");
  for (const key of ["c", "l", "l", "ArrowRight", "Escape"]) await page.keyboard.press(key);
  await expect(page.locator("#code .marked")).toContainText("isSafe(row, col)");
  await expect(page.locator("[aria-live]#announcement")).toContainText("Row 0, column 0 is safe.");
  await page.keyboard.press("2");
  const board = page.getByRole("application", { name: "Playing board" });
  while (!(await board.evaluate((element) => element === document.activeElement)))
    await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(visitor.board).toHaveText("Row 1, column 2: queen.");
  await page.keyboard.press("?");
  await expect(page.locator("#keys")).toContainText("New puzzle");
  await page.keyboard.press("Escape");
  await expect(page.locator("#dialog")).toBeHidden();
});

test("with reduced motion a step is drawn once and does not move @laptop", async ({ visitor, page }) => {
  const picturesAfterAStep = async (reducedMotion: "reduce" | "no-preference") => {
    await page.emulateMedia({ reducedMotion });
    await page.goto("about:blank");
    await visitor.open("n=4&step=1");
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.keyboard.press("ArrowRight");
    const seen = new Set();
    for (let frame = 0; frame < 5; frame++) {
      await page.clock.runFor(50);
      seen.add(
        await page
          .locator("[data-panel=board0] canvas")
          .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
      );
    }
    return seen.size;
  };
  await page.clock.install();
  expect(await picturesAfterAStep("reduce")).toBe(1);
  expect(await picturesAfterAStep("no-preference")).toBeGreaterThan(1);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds no violation and nothing sticks out, in the ${colorScheme} theme`, async ({
    visitor,
    page,
  }) => {
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        ),
      ).toEqual([]);
      expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    };
    await page.emulateMedia({ colorScheme });
    for (const link of [
      "",
      "n=6&step=13&panels=code,stack,tree,chart",
      "compare=repair&step=30&panels=tree",
      "page=play",
      "page=browse",
      "page=code",
    ]) {
      await visitor.open(link);
      await audit();
    }
    await visitor.use("help");
    await audit();
    await visitor.press("Close");
    await visitor.hit(page.locator("#open-menu"));
    await audit();
  });
}
