import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './support/chromium.ts';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  timeout: 600_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // People's browsers keep pages for the Back button, and Playwright turns that off.
  use: {
    launchOptions: { executablePath: CHROMIUM, ignoreDefaultArgs: ['--disable-back-forward-cache'] },
    actionTimeout: 20_000,
  },
});
