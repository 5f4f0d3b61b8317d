// The faults that tools of this kind are known for.
import { expect, test, type Visitor } from "./visitor";

const stepOf = async (visitor: Visitor) =>
  Number((await visitor.position.innerText()).split(" ")[1].replaceAll(",", ""));
const flatOut = (visitor: Visitor) => visitor.use("learn.speed", "11");

test("rewinding and starting again and again leaves one run, at the set speed", async ({ visitor }) => {
  await visitor.open("n=8");
  let started = 0;
  for (let round = 0; round < 6; round++) {
    await visitor.use("learn.rewind");
    started = Date.now();
    await visitor.use("learn.play");
  }
  await expect.poll(() => stepOf(visitor)).toBeGreaterThanOrEqual(3);
  expect(await stepOf(visitor)).toBeLessThanOrEqual(1 + (Date.now() - started) / 400);
});

test("changing the size or the algorithm ends the run", async ({ visitor }) => {
  await visitor.open("n=32");
  await flatOut(visitor);
  for (const change of [
    () => visitor.use("learn.smaller"),
    () => visitor.use("learn.algorithm", "Forward checking"),
  ]) {
    await visitor.press("Start");
    await expect.poll(() => stepOf(visitor)).toBeGreaterThan(0);
    await change();
    await visitor.page.waitForTimeout(200);
    await expect(visitor.board).toHaveText("31 by 31, with no queens.");
    expect(await stepOf(visitor)).toBe(0);
  }
});

test("stopping does not wait for the slowest speed", async ({ visitor, page }) => {
  await visitor.open("n=8");
  await visitor.use("learn.speed", "0");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await visitor.press("Start");
  expect(await stepOf(visitor)).toBe(1);
  await visitor.use("learn.rewind");
  await page.clock.runFor(5000);
  expect(await stepOf(visitor)).toBe(0);
});

test("the page can be left at full speed on the largest board", async ({ visitor, page }) => {
  await visitor.open("n=32&goal=all");
  await flatOut(visitor);
  await visitor.press("Start");
  await expect.poll(() => stepOf(visitor)).toBeGreaterThan(100_000);
  await page.goto("about:blank");
  expect(page.url()).toBe("about:blank");
});

test("nothing happens past either end", async ({ visitor }) => {
  await visitor.open("n=8");
  await visitor.press("Back");
  await expect(visitor.position).toHaveText("step 0 of 1,322");
  await visitor.use("learn.end");
  await visitor.press("Step");
  await expect(visitor.position).toHaveText("step 1,322 of 1,322");
});

test("the smallest boards run to their end, with the whole tree", async ({ visitor, page }) => {
  await visitor.open("n=8&panels=tree");
  await flatOut(visitor);
  for (const [size, ending, tree] of [
    ["1", "Solved", "1 placement and 1 solution"],
    ["2", "no solution", "2 placements"],
    ["3", "no solution", "5 placements"],
  ]) {
    await visitor.use("learn.size", size);
    await visitor.press("Start");
    await expect(visitor.caption).toContainText(ending);
    await expect(page.locator("#tree-description")).toContainText(tree);
  }
});

test("a bad size is answered with the range", async ({ visitor, page }) => {
  for (const size of ["0", "-1", "5000", "abc"]) {
    await page.goto("about:blank");
    await visitor.open("n=8");
    await visitor.use("learn.size", size);
    await expect(visitor.notice).toContainText("from 1 to 32");
    await expect(page.getByRole("textbox", { name: "Size" })).toHaveValue("8");
  }
});

test("after millions of steps the scrubber goes to the start, and memory stays flat", async ({
  visitor,
  page,
}) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate as (
      ...parts: unknown[]
    ) => Promise<WebAssembly.WebAssemblyInstantiatedSource>;
    const spy = async (...parts: unknown[]) => {
      const made = await instantiate(...parts);
      Object.assign(window, { memory: made.instance.exports.memory });
      return made;
    };
    Object.assign(WebAssembly, { instantiate: spy });
  });
  await visitor.open("n=24&step=end");
  await expect(visitor.caption).toContainText("Solved");
  expect(await stepOf(visitor)).toBeGreaterThan(9_000_000);
  const scrubber = page.getByRole("slider", { name: "Timeline" });
  const position = { x: 2, y: 12 };
  await (visitor.touch ? scrubber.tap({ position }) : scrubber.click({ position }));
  await expect(visitor.board).toHaveText("24 by 24, with no queens.");
  expect(await page.evaluate("memory.buffer.byteLength")).toBeLessThan(100e6);
});

test("no nodes of a wide tree overlap", async ({ visitor }) => {
  await visitor.open("n=6&goal=all&step=end&panels=tree");
  await visitor.press("Unfold");
  await visitor.use("learn.export-tree");
  const svg = String(await visitor.download(() => visitor.press("SVG")));
  const nodes = [...svg.matchAll(/<rect x="([\d.]+)" y="([\d.]+)" width="([\d.]+)" height="\3" rx/g)].map(
    (match) => match.slice(1).map(Number),
  );
  expect(nodes.length).toBeGreaterThan(100);
  const overlapping = nodes.filter(([x, y, side], index) =>
    nodes
      .slice(0, index)
      .some(([u, v, other]) => side === other && Math.abs(x - u) < side && Math.abs(y - v) < side),
  );
  expect(overlapping).toEqual([]);
});

test("three queens in a line are three pairs, and choosing one takes her off", async ({ visitor }) => {
  await visitor.open("n=8&page=play");
  for (const index of [0, 2, 5]) await visitor.choose(index, index, 8);
  await expect(visitor.caption).toContainText("3 attacking pairs");
  await visitor.choose(2, 2, 8);
  await expect(visitor.caption).toContainText("1 attacking pair");
});
