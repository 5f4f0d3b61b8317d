// Prints each figure with its limit, and fails if one is passed. Nothing else should be running.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "./host";
import { expect, test } from "./visitor";

function report(name: string, values: number[], unit: string, limit: number) {
  const sorted = values.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)!];
  console.log(
    `${name}: median ${median.toFixed(1)}, worst ${worst.toFixed(1)} ${unit} of ${values.length} (limit ${limit})`,
  );
  expect.soft(worst, name).toBeLessThan(limit);
}

test("the first visit", async ({ visitor, page }) => {
  await visitor.open("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  report("first visit, gzipped, with the offline copy", [visitor.host.sentBytes / 1000], "KB", 700);
  const first = visitor.host.sentBytes;
  await expect.poll(() => visitor.keptFiles()).toContain("/editor-");
  console.log(`the editor, which follows in the background: ${(visitor.host.sentBytes - first) / 1000} KB`);
});

for (const [language, limit] of [
  ["C", 2],
  ["C++", 5],
] as const) {
  test(`eight queens in ${language}`, async ({ visitor, page }) => {
    const file = resolve(build, `../src/app/pages/code/starters/program.${language === "C" ? "c" : "cpp"}`);
    const source = readFileSync(file, "utf8")
      .replace(/\b6\b/, "8")
      .replace(
        "== col)",
        "== col || queens[earlier] - col == row - earlier || col - queens[earlier] == row - earlier)",
      );
    await visitor.open("page=code");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await visitor.use("code.language", language);
    const seconds = [];
    for (let run = 0; run < 7; run++) {
      // The first run has the download. After the reload, the compiler comes from the offline copy.
      if (run === 1) await page.reload();
      await page.getByRole("textbox", { name: "Your program" }).focus();
      await page.keyboard.press("Control+A");
      await page.keyboard.insertText(`${source}// Run ${run}\n`);
      const start = performance.now();
      await visitor.press("Run");
      await page.waitForFunction(
        `document.querySelector(".sentence").textContent.startsWith("It prints a solution")`,
      );
      seconds.push((performance.now() - start) / 1000);
    }
    console.log(`${language}, the first run after a reload: ${seconds[1].toFixed(1)} s`);
    report(`${language} from Run to verdict`, seconds.slice(2), "s", limit);
  });
}

test("n = 28 flat out, with every panel open", async ({ visitor, page }) => {
  await visitor.open("n=8&panels=code,stack,tree");
  await visitor.use("learn.speed", "11");
  // From the moment that the browser has the event, to the end of the frame that answers it.
  await page.evaluate(`window.times = [];
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = ({ data }) => times.push(performance.now() - data);
    const answered = (since) => requestAnimationFrame(() => afterFrame.port2.postMessage(since));
    let pressed = 0;
    addEventListener("keydown", (event) => answered(event.timeStamp));
    addEventListener("pointerdown", (event) => (pressed = event.timeStamp));
    addEventListener("input", () => answered(pressed))`);
  const times = async () => {
    await page.waitForTimeout(200);
    return (await page.evaluate("times.splice(0)")) as number[];
  };
  // One key changes every label, as in the desktop's benchmark. The other has the whole listing set again.
  for (const [key, name] of [
    ["Shift+L", "labels"],
    ["l", "language"],
  ]) {
    await visitor.use("learn.size", "8");
    await visitor.use("learn.size", "28");
    await times();
    await page.keyboard.press("Space");
    while (!(await page.evaluate("document.querySelector('.sentence').textContent.startsWith('Solved')"))) {
      await page.keyboard.press(key);
      await page.waitForTimeout(100);
    }
    report(`key to paint during the run, for the ${name}`, await times(), "ms", 50);
  }

  const box = (await page.getByRole("slider", { name: "Timeline" }).boundingBox())!;
  for (let jump = 1; jump <= 100; jump++) {
    await page.mouse.click(box.x + ((jump * 0.618) % 1) * box.width, box.y + box.height / 2);
    await page.waitForTimeout(60);
  }
  report("jump to paint", await times(), "ms", 100);
});

test("counting n = 18 on one core", async ({ visitor, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await visitor.open("n=18&page=browse");
  const ratios = [];
  for (let pair = 0; pair < 5; pair++) {
    const native = JSON.parse(
      String(execFileSync(`${build}/dev/bin/queens`, ["count", "18", "--threads", "1", "--json"])),
    );
    await visitor.press("Count");
    await expect(visitor.caption).toContainText("666,090,624 solutions");
    const seconds = Number(/counted in ([\d.]+) s/.exec((await visitor.caption.textContent())!)![1]);
    console.log(`${seconds} s in the browser, ${native.seconds} s natively with ${native.target}`);
    ratios.push(seconds / native.seconds);
  }
  report("browser against native", ratios, "times", 5);
});
