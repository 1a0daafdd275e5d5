import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  // The default is half of the cores, which on two is one.
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  // Generous, as nothing here measures speed and the machine may be busy.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
  },
  projects: [
    {
      // Playwright drives an ordinary Firefox through WebDriver BiDi, which lacks much that the
      // other tests use.
      name: "firefox",
      testMatch: "smoke.spec.js",
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX },
      },
    },
    {
      name: "chromium",
      testIgnore: "smoke.spec.js",
      use: {
        // It would copy the whole page in each test. offline.spec.js allows it.
        serviceWorkers: "block",
        launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] },
      },
    },
  ],
});
