import { defineConfig } from '@playwright/test';
import everyday from '../playwright.config';

/** The checks of a release that are too slow for `npm test`. */
export default defineConfig({
  ...everyday,
  testDir: '../tests/release',
  globalSetup: '../tests/e2e/global-setup.ts',
  outputDir: '../test-results',
  workers: 1,
  timeout: 600_000,
});
