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
    // It would copy the whole page in each test. offline.spec.js allows it.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] },
  },
});
