import { defineConfig } from '@playwright/test';
import { lacksDisplay } from './build/runtime';

// Each worker reads this file again, and takes a virtual display of its own, so that no window loses the focus to another test's.
const { RETCON_DISPLAYS, TEST_PARALLEL_INDEX } = process.env;
if (RETCON_DISPLAYS && TEST_PARALLEL_INDEX)
  process.env.DISPLAY = RETCON_DISPLAYS.split(' ')[Number(TEST_PARALLEL_INDEX)];

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/e2e/global-setup.ts',
  workers: lacksDisplay() ? 2 : 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
