import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const laptop = { viewport: { width: 1366, height: 768 } };

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build/web-test-results",
  reporter: "line",
  // Nothing here is a test of speed, and the machine may be busy.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  fullyParallel: true,
  workers: 2,
  use: {
    actionTimeout: 45_000,
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: chromium, args: ["--disable-gpu"] },
  },
  projects: [
    { name: "phone", use: phone, testMatch: "*.spec.ts", grepInvert: /@laptop/ },
    { name: "laptop", use: laptop, testMatch: "*.spec.ts", grepInvert: /@phone/ },
    { name: "samples", use: laptop, testMatch: "*.samples.ts" },
    { name: "bench", use: laptop, testMatch: "*.bench.ts" },
  ],
});
