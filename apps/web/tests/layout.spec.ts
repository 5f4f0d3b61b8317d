// On the smallest screens, nothing is out of reach.
import { expect, test } from "./visitor";

const links = [
  "",
  "course=first&stop=2",
  "course=first&stop=5",
  "course=first&stop=7",
  "n=6&step=13&panels=code,stack,tree,chart",
  "predict=true&step=end",
  "course=local&stop=4",
  "algorithm=genetic&step=41&panels=code,tree,experiment&runs=5",
  "page=play&n=4&placed=0,1;1,3;2,0;3,2",
  "page=browse&queens=0,0",
  "page=code",
];

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [1366, 650],
] as const) {
  test(`no text is cut off at ${width} by ${height} ${width < 700 ? "@phone" : "@laptop"}`, async ({
    visitor,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const link of links) {
      await visitor.open(link);
      const faults = await page.evaluate(() =>
        [...document.querySelectorAll<HTMLElement>("html, header, main, main :is(section, button)")]
          .filter((part) => {
            const isWide = part.scrollWidth > part.clientWidth + 1;
            const isTall = part.scrollHeight > part.clientHeight + 1;
            return isWide || (isTall && getComputedStyle(part).overflowY !== "auto");
          })
          .map((part) => part.outerHTML.slice(0, 80)),
      );
      expect(faults, link).toEqual([]);
    }
    await visitor.open("panels=code,stack,tree,chart");
    expect((await page.locator("[data-panel=chart]").boundingBox())!.height).toBeGreaterThan(140);
    await visitor.use("copy");
    const tabs = (await page.locator("header").boundingBox())!;
    expect((await visitor.notice.boundingBox())!.y).toBeGreaterThanOrEqual(tabs.y + tabs.height);
  });
}

test("a large board is enlarged with two fingers @phone", async ({ visitor, page }) => {
  await visitor.open("page=play&n=32");
  const { x, y } = await visitor.square(16, 16, 32);
  await visitor.fingers(
    [20, 40, 60, 80, 100].map((apart) => [
      { x: x - apart, y },
      { x: x + apart, y },
    ]),
  );
  await expect.poll(() => page.evaluate(() => visualViewport!.scale)).toBeGreaterThan(1.5);
  await expect(visitor.caption).toContainText("Place 32 queens");
});
