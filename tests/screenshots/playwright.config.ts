import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'pictures.ts',
  globalSetup: '../e2e/global-setup.ts',
  timeout: 300_000,
});
