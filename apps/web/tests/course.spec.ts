import { expect, test } from "./visitor";

test("the course is played to its end, with wrong answers and a reload on the way", async ({
  visitor,
  page,
}) => {
  const guide = page.locator("#guide");
  await visitor.open("");
  await visitor.press("Start the course");
  await visitor.choose(1, 1, 4);
  await expect(visitor.caption).toContainText("attacks the one");
  await visitor.choose(1, 1, 4);
  await visitor.choose(1, 2, 4);
  await expect(guide).toContainText("You are stuck");
  await visitor.press("Next");

  await visitor.press("Step", 14);
  await visitor.press("Next");
  await visitor.open("");
  await visitor.press("Go on with the course");

  await visitor.choose(0, 0, 4);
  await visitor.choose(1, 1, 4);
  await expect(visitor.caption).toContainText("attacked along a diagonal");
  for (const [row, column] of [
    [1, 2],
    [2, 0],
    [1, 2],
    [1, 3],
    [2, 1],
  ])
    await visitor.choose(row, column, 4);
  await page.waitForTimeout(500); // Any sooner, the same square would be a double click.
  await visitor.choose(2, 1, 4);
  await visitor.press("Next");

  await visitor.press("Step", 2);
  await visitor.press("Step in");
  await expect(page.locator("#code .marked")).toContainText("gap == row - r");
  await expect(page.locator("#code .marked")).toBeInViewport();
  await visitor.press("Next");

  await visitor.press("Step");
  await expect(page.locator("#stack .running")).toContainText("↑ false");
  await visitor.press("Step", 2);
  await visitor.press("Next");

  await visitor.use("learn.speed", "8");
  await visitor.press("Go on");
  await visitor.press("Next");
  await visitor.press("Start");
  await visitor.press("Finish");
  await visitor.press("Copy the result");
  expect(await visitor.clipboard()).toContain("7 of 7 stops done, and 4 of 6 predictions right first time");
  await visitor.open("");
  await expect(guide).toBeHidden();
});
