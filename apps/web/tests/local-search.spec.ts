import { execFileSync } from "node:child_process";
import { build } from "./host";
import { expect, test } from "./visitor";

test("an experiment runs in a worker, opens a run and saves what the command line prints", async ({
  visitor,
  page,
}) => {
  await visitor.open("algorithm=hill&sideways=2&panels=experiment&runs=300");
  await expect(page.locator("#experiment-description")).toContainText("of 300 runs solved");
  const csv = await visitor.download(() => visitor.use("learn.experiment-csv"));
  const trace = "trace 8 --algorithm hill --sideways 2 --runs 300 --csv".split(" ");
  expect(String(csv)).toBe(String(execFileSync(`${build}/dev/bin/queens`, trace)));

  const runs = page.locator("[data-panel=experiment] .surface");
  const { width, height } = (await runs.boundingBox())!;
  await runs.click({ position: { x: width / 2, y: height / 2 } });
  await expect(page).toHaveURL(/seed=\d+&step=\d+/);
  await expect(page.locator("[data-caption=caption0]")).toContainText(/Solved|Stuck/);
});
