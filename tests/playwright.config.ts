import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './support/chromium.ts';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  timeout: 300_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions: { executablePath: CHROMIUM }, actionTimeout: 20_000 },
});
