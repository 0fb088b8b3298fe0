import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'sheets.ts',
  timeout: 600_000,
  projects: undefined,
  use: { ...tests.use, actionTimeout: 30_000 },
  webServer: { ...tests.webServer, cwd: '../..' },
});
