import { defineConfig } from "@playwright/test";
import { chromiumOptions, phone } from "./tests/e2e/support/browsers.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { ...phone, launchOptions: chromiumOptions, screenshot: "only-on-failure", actionTimeout: 20_000 },
});
