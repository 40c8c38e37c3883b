import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  use: {
    actionTimeout: 10_000,
    viewport: { width: 1366, height: 657 },
    launchOptions: { executablePath: findBrowser() },
  },
});
