import { randomInt } from 'node:crypto';
import { defineConfig } from 'vitest/config';

/** It raises the format for every module that it loads, so it cannot share them with other tests. */
const UPGRADING = 'tests/golden/upgrading.test.ts';
const shared = { testTimeout: 60_000, maxWorkers: 2 };

/** `npm run evenings` plays the random evenings from a fresh seed, unless `EVENINGS_SEED` gives one to repeat. */
if (process.env.npm_lifecycle_event === 'evenings' && !process.env.EVENINGS_SEED) {
  process.env.EVENINGS_SEED = String(randomInt(1e9));
  console.log(`To play the same evenings again: EVENINGS_SEED=${process.env.EVENINGS_SEED} npm run evenings`);
}

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [UPGRADING],
          setupFiles: ['tests/support/packs.ts'],
          isolate: false,
        },
      },
      { test: { ...shared, name: 'upgrading', include: [UPGRADING] } },
    ],
  },
});
