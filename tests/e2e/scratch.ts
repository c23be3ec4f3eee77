import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '@playwright/test';

/** Gives paths in a folder outside the checkout, which lasts as long as the tests of the file. */
export function scratchFolder() {
  let folder: string;
  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'retcon-'));
  });
  test.afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return (...path: string[]) => join(folder, ...path);
}
