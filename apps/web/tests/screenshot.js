// Usage: node tests/screenshot.js URL WIDTH HEIGHT FILE
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";

const [url, width, height, path] = process.argv.slice(2);
const executablePath =
  process.env.CHROMIUM ?? String(execFileSync("sh", ["-c", "command -v chromium"])).trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: +width, height: +height }, reducedMotion: "reduce" });
await page.goto(url);
await page.getByRole("application").waitFor();
await page.waitForTimeout(1000);
await page.screenshot({ path });
await browser.close();
