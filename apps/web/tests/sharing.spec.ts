// Links, files and exports.
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { build } from "./host";
import { expect, test } from "./visitor";

const markup = "<img src=x onerror=alert(1)></script>";

test("the address follows the state, and Back, reload and Copy link work", async ({ visitor, page }) => {
  await visitor.open("n=6&algorithm=forward&compare=backtrack&step=12&page=learn");
  await expect(page.locator("[data-caption=caption1]")).toContainText("Backtracking");
  await visitor.press("Step");
  await visitor.press("Play");
  await visitor.choose(1, 2, 6);
  await expect(page).toHaveURL(/page=play&placed=1,2/);
  await page.reload();
  await expect(visitor.caption).toContainText("5 more queens");
  await page.goBack();
  await expect(visitor.position).toContainText("step 13 ");
  await visitor.use("link");
  expect(await visitor.clipboard()).toBe(
    `${visitor.host.url}#n=6&algorithm=forward&compare=backtrack&step=13&panels=&version=2`,
  );
});

test("a bad link gets a message and a working page, and markup stays text", async ({ visitor, page }) => {
  await visitor.open(`${markup.replace(/=/g, "")}=1`);
  await expect(visitor.notice).toContainText("<img srcx");
  await visitor.press("Step");
  await expect(visitor.position).toContainText("step 1 ");

  await visitor.open(
    `title=${encodeURIComponent(markup)}&stops=${encodeURIComponent(JSON.stringify([{ note: markup }]))}`,
  );
  await expect(page.locator("#guide .note")).toHaveText(markup);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visitor.use("open")]);
  await chooser.setFiles({ name: "<img src=x>.txt", mimeType: "text/plain", buffer: Buffer.from("nothing") });
  await expect(visitor.notice).toContainText("Cannot open '<img src=x>.txt'");
  await expect(page.locator("img")).toHaveCount(0);
});

test("the single file works from disk, with its lesson and its workers", async ({ visitor, page }, info) => {
  await visitor.open(`n=6&step=12&title=${encodeURIComponent(markup)}`);
  await writeFile(info.outputPath("queens.html"), await visitor.download(() => visitor.use("one-file")));
  visitor.host.close();
  await page.goto(pathToFileURL(info.outputPath("queens.html")).href);
  await expect(visitor.position).toContainText("step 12 ");
  await expect(page.locator("h1")).toHaveText(markup);
  await expect(page.locator("#app")).toHaveCSS("display", "flex");
  await visitor.press("Browse");
  await expect(visitor.caption).toContainText("4 solutions");
});

test("it fits a frame in course notes", async ({ visitor, page }) => {
  await page.goto(new URL("/notes.html", visitor.host.url).href);
  const frame = page.frameLocator("iframe");
  await visitor.hit(frame.getByRole("button", { name: "Step forward" }));
  await expect(frame.locator("[data-caption=caption0]")).toContainText("calls search(1)");
  await expect(frame.getByRole("navigation")).toBeHidden();
  expect(await frame.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
});

test("boards are pasted and dropped, and lessons move between the apps @laptop", async ({
  visitor,
  page,
}, info) => {
  await visitor.open("page=play");
  await page.evaluate(() => navigator.clipboard.writeText("[2, 4, 1, 3]"));
  await page.keyboard.press("Control+v");
  await expect(visitor.caption).toContainText("A solution!");

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(
      new File(['{"format": "queens-lesson", "version": 1, "n": 6, "step": "12"}'], "old.lesson"),
    );
    return data;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(visitor.position).toContainText("step 12 ");
  await visitor.press("Code");
  await writeFile(
    info.outputPath("saved.lesson"),
    await visitor.download(() => page.keyboard.press("Control+s")),
  );
  execFileSync(`${build}/dev/bin/queens-desktop`, [
    info.outputPath("saved.lesson"),
    "--export",
    info.outputPath("saved.svg"),
  ]);
  expect(String(execFileSync("cat", [info.outputPath("saved.svg")]))).toContain(
    "6 queens, Backtracking, step 12",
  );
});

test("pictures, animations and handouts are exported @laptop", async ({ visitor, page }) => {
  await visitor.open("n=2");
  await visitor.use("export");
  const png = await visitor.download(() => visitor.press("PNG"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1280]);

  const gif = await visitor.download(() => visitor.use("learn.export-run"));
  const frames = await page.evaluate(`(async () => {
    const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array([${gif.join()}]) });
    await decoder.tracks.ready;
    await decoder.decode({ frameIndex: decoder.tracks[0].frameCount - 1 });
    return decoder.tracks[0].frameCount;
  })()`);
  await expect(visitor.position).toHaveText(`step 0 of ${Number(frames) - 1}`);

  await page.evaluate(() => (window.print = () => {}));
  await visitor.use("learn.size", "6");
  for (const [kind, pages] of [
    ["Slides, a step each", 24],
    ["A grid of steps", 2],
    ["A worksheet, with answers", 4],
  ] as const) {
    await visitor.use("learn.handout");
    await visitor.use("learn.handout-kind", kind);
    await visitor.use("learn.handout-make");
    const pdf = await page.pdf({ preferCSSPageSize: true });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(pages);
  }
});
