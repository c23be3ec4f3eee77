import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import '../support/packs';
import { Retcon } from './retcon';

export const test = base.extend<{ retcon: Retcon }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  retcon: async ({}, use) => {
    const retcon = new Retcon(mkdtempSync(join(tmpdir(), 'retcon-')));
    await retcon.launch();
    await use(retcon);
    await retcon.kill();
    rmSync(retcon.dataFolder, { recursive: true, force: true, maxRetries: 5 });
    expect(retcon.errors).toEqual([]);
  },
});

export { expect };
