import { defineConfig } from '@playwright/test';
import { headlessPath } from './scripts/bench/programs.mjs';

export default defineConfig({
  testDir: '__tests__/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    // The server takes a free port, and Playwright sets this from the address that it prints.
    baseURL: process.env.SERVED_AT,
    viewport: { width: 1200, height: 800 },
    launchOptions: { executablePath: headlessPath() },
  },
  projects: [
    { name: 'site', testIgnore: 'hosting/**' },
    { name: 'builds', testMatch: 'builds.setup.ts' },
    { name: 'hosting', testMatch: 'hosting/*.spec.ts', dependencies: ['builds'] },
  ],
  webServer: {
    command: 'node scripts/cli.mjs --port 0',
    wait: { stdout: /(?<served_at>http:\/\/127\.0\.0\.1:\d+)/ },
  },
});
