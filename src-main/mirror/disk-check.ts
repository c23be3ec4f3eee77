import { randomBytes } from 'node:crypto';
import { mkdir, open, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** A disk with less room than this counts as full. The bytes are random, so that no file system can compress them away. */
const TEST_BYTES = 2 ** 18;

/** Fails as any write to the folder would. Chromium does not say why its own writes fail, so this is how Retcon finds out. */
export async function checkWritable(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const path = join(folder, 'write-test');
  const file = await open(path, 'w');
  try {
    await file.writeFile(randomBytes(TEST_BYTES));
    await file.datasync();
  } finally {
    await file.close();
    await rm(path, { force: true });
  }
}
