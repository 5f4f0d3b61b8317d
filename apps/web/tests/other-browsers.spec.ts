// A smoke test in the system's own Firefox and WebKit: a link opens, a click steps, the board is drawn, a
// worker counts, and a C program is compiled and judged.
import { execFileSync, spawn } from "node:child_process";
import { createServer, type AddressInfo } from "node:net";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { startHost } from "./host";

interface Browser {
  open(url: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
}

async function smoke(browser: Browser) {
  const host = await startHost();
  const says = (words: string) =>
    expect.poll(() => browser.evaluate("document.body.innerText"), { timeout: 150_000 }).toContain(words);
  try {
    await browser.open(`${host.url}#n=8&step=1&panels=code,tree`);
    await says("Row 0, column 0 is safe.");
    await browser.click('[data-id="learn.forward"]');
    await says("A queen goes on row 0, column 0.");
    await expect
      .poll(() => browser.evaluate("document.querySelector('canvas').toDataURL().length"))
      .toBeGreaterThan(5000);
    await browser.click('[data-id="browse"]');
    await says("92 solutions");
    await browser.click('[data-id="code"]');
    await browser.evaluate(`Object.assign(document.querySelector('[data-id="code.language"]'), { selectedIndex: 1 })
      .dispatchEvent(new Event("change"))`);
    await says("stdbool.h");
    await browser.click('[data-id="code.run"]');
    await says("went on with a queen on row 1, column 1");
  } finally {
    host.close();
  }
}

test("Firefox @laptop", async () => {
  const executablePath =
    process.env.FIREFOX ??
    String(execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"])).trim();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  try {
    const page = await firefox.newPage();
    await smoke({
      open: (url) => page.goto(url),
      click: (selector) => page.click(selector),
      evaluate: (code) => page.evaluate(code),
    });
  } finally {
    await firefox.close();
  }
});

function freePort(): Promise<number> {
  const server = createServer();
  return new Promise((done) =>
    server.listen(0, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => done(port));
    }),
  );
}

test("WebKit @laptop", async () => {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const command = async (path: string, body: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
    const session = `/session/${(await command("/session", { capabilities: {} })).sessionId}`;
    await smoke({
      open: (url) => command(`${session}/url`, { url }),
      click: async (value) => {
        const [element] = Object.values(
          await command(`${session}/element`, { using: "css selector", value }),
        );
        await command(`${session}/element/${element}/click`, {});
      },
      evaluate: (code) => command(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    });
  } finally {
    process.kill(-driver.pid!);
  }
});
