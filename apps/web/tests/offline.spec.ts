// Updates, a failing host, and no network.
import type { Page } from "@playwright/test";
import { expect, test, type Visitor } from "./visitor";

/** The host serves every asset under a second name too, so this page stands for that of a new release. */
const renewed = (page: Buffer) =>
  Buffer.from(String(page).replaceAll("assets/", "assets/new-").replace('lang="en"', 'lang="en-GB"'));

async function visitOnce(visitor: Visitor) {
  await visitor.open("n=5");
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function comeBack(visitor: Visitor, address = "#n=6&step=3") {
  await visitor.page.goto("about:blank");
  await visitor.page.goto(visitor.host.url + address);
  await expect(visitor.position).toContainText("step 3 ");
}

const releaseOf = (page: Page) => page.locator("html");

test("after one visit it works with the host gone, and so does the editor", async ({ visitor, page }) => {
  await visitOnce(visitor);
  await expect.poll(() => visitor.keptFiles()).toContain("/editor-");
  visitor.host.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await comeBack(visitor);
  await visitor.press("Browse");
  await expect(visitor.caption).toContainText("4 solutions");
  await visitor.press("Your code");
  await expect(page.locator("#editor")).toContainText("Place n queens");
  await visitor.press("Run");
  await expect(visitor.caption).toContainText("Python could not be started");
});

test("an update is seen at once, whatever the browser's own cache holds @laptop", async ({
  visitor,
  page,
}) => {
  await visitOnce(visitor);
  await comeBack(visitor, "?embed#step=3");
  visitor.host.meddle = (name, file) => (name === "index.html" ? renewed(file) : file);
  await comeBack(visitor, "?embed#step=3");
  await expect(releaseOf(page)).toHaveAttribute("lang", "en-GB");
});

test("the older copy stands in for a host that fails, or an update that is not whole @laptop", async ({
  visitor,
  page,
}) => {
  await visitOnce(visitor);
  visitor.host.meddle = () => 503;
  await comeBack(visitor);
  visitor.host.meddle = (name, file) =>
    name === "index.html" ? renewed(file) : name.endsWith(".wasm") ? 404 : file;
  await comeBack(visitor);
  await expect(releaseOf(page)).toHaveAttribute("lang", "en");
});

test("a full cache costs no download @laptop", async ({ visitor, page }) => {
  await visitOnce(visitor);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(visitor.host.url).origin,
    quotaSize: 1,
  });
  visitor.host.meddle = (name, file) => (name === "index.html" ? renewed(file) : file);
  await comeBack(visitor);
  await expect(releaseOf(page)).toHaveAttribute("lang", "en-GB");
});
