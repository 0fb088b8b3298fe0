import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'sheets.ts',
  timeout: 600_000,
  projects: undefined,
  webServer: { ...tests.webServer, cwd: '../..' },
});
