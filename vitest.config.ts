import { defineConfig } from 'vitest/config';

/** It raises the format for every module that it loads, so it cannot share them with other tests. */
const UPGRADING = 'tests/golden/upgrading.test.ts';
const shared = { testTimeout: 60_000, maxWorkers: 2 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [UPGRADING],
          isolate: false,
        },
      },
      { test: { ...shared, name: 'upgrading', include: [UPGRADING] } },
    ],
  },
});
