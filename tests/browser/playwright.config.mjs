import { defineConfig } from "@playwright/test";
import { chromiumPath } from "../../scripts/lib/browsers.mjs";

export default defineConfig({
  outputDir: "../../test-results/browser",
  reporter: "list",
  retries: 0,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 4000 },
  use: {
    viewport: { width: 1180, height: 820 },
    hasTouch: true,
    reducedMotion: "reduce",
    // The worker would hide requests from the tests. Those that are about it allow it.
    serviceWorkers: "block",
    actionTimeout: 5000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromiumPath() },
  },
});
