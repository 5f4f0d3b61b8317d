// The site as a visitor uses it: by touch on the phone, and with mouse and keys on the laptop.
import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { startHost, type Host } from "./host";

type Point = { x: number; y: number };

export class Visitor {
  constructor(
    readonly page: Page,
    readonly host: Host,
    readonly touch: boolean,
  ) {}

  get caption() {
    return this.page.locator("[data-caption=caption0]");
  }
  get notice() {
    return this.page.locator("#notice");
  }
  get position() {
    return this.page.locator('[data-id="learn.position"]');
  }
  get board() {
    return this.page.locator("#board0-description");
  }

  async open(link: string) {
    await this.page.goto(this.host.url + (link ? `#${link}` : ""));
    await expect(this.caption).toBeVisible();
  }

  async hit(target: Locator, times = 1) {
    for (; times > 0; times--) await (this.touch ? target.tap() : target.click());
  }

  /** A button in view, by the words on it. */
  press(words: string, times = 1) {
    return this.hit(this.page.locator("button:visible").getByText(words, { exact: true }), times);
  }

  /** Uses a command's control where it is in view, and otherwise through the menu. */
  async use(id: string, value?: string) {
    const control = this.page.locator(`[data-id="${id}"]:visible`).last();
    if (!(await control.isVisible())) {
      await this.hit(this.page.locator("#open-menu"));
      if (!(await control.isVisible()))
        await this.hit(this.page.locator(`details:has([data-id="${id}"]) summary`));
    }
    const kind = await control.evaluate((element) => element.getAttribute("type") ?? element.tagName);
    if (value === undefined) await this.hit(control);
    else if (kind === "SELECT") await control.selectOption({ label: value });
    else await control.fill(value);
    if (kind === "INPUT") await control.press("Enter");
    if (kind === "SELECT" || kind === "range") await control.blur();
    if (await this.page.locator("#menu").isVisible()) await this.press("Close");
  }

  /** Finds the board in the picture by the colour of its frame, as an eye would. */
  async square(row: number, column: number, size: number): Promise<Point> {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const { left, top, side } = await this.page
      .locator("[data-panel=board0] canvas")
      .evaluate((canvas: HTMLCanvasElement) => {
        const { width, height } = canvas;
        const pixels = new Uint32Array(
          canvas.getContext("2d")!.getImageData(0, 0, width, height).data.buffer,
        );
        const [first, last] = [pixels.indexOf(0xffbfaea7), pixels.lastIndexOf(0xffbfaea7)];
        const box = canvas.getBoundingClientRect();
        const length = (Math.floor(last / width) - Math.floor(first / width)) / devicePixelRatio;
        const middle = ((first % width) + (last % width)) / 2 / devicePixelRatio;
        return {
          left: box.left + middle - length / 2,
          top: box.top + Math.floor(first / width) / devicePixelRatio,
          side: length,
        };
      });
    return { x: left + ((column + 0.5) * side) / size, y: top + ((row + 0.5) * side) / size };
  }

  async choose(row: number, column: number, size: number) {
    const { x, y } = await this.square(row, column, size);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Fingers that go down on the first of these, move through the rest, and lift once `held` is over. */
  async fingers(path: Point[][], held: () => Promise<void> = async () => {}) {
    const device = await this.page.context().newCDPSession(this.page);
    await Promise.all(
      path.map((touchPoints, index) =>
        device.send("Input.dispatchTouchEvent", {
          type: index === 0 ? "touchStart" : "touchMove",
          touchPoints,
        }),
      ),
    );
    await held();
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async download(action: () => Promise<void>): Promise<Buffer> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return readFile(await file.path());
  }

  /** The addresses of all that is kept for use offline. */
  keptFiles() {
    return this.page.evaluate(async () => {
      const kept = await caches.open((await caches.keys())[0]);
      return (await kept.keys()).map(({ url }) => url).join(" ");
    });
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** Every test also fails on an error in the page, and on a request to any other site. */
export const test = base.extend<{ visitor: Visitor }>({
  visitor: async ({ page, context, hasTouch }, use) => {
    const host = await startHost();
    const troubles: string[] = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    context.on("request", (request) => {
      if (/^https?:/.test(request.url()) && new URL(request.url()).origin !== new URL(host.url).origin)
        troubles.push(request.url());
    });
    await use(new Visitor(page, host, hasTouch));
    host.close();
    expect(troubles).toEqual([]);
  },
});

export { expect };
