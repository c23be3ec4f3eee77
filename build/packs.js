// Gives Fifth Edition's packs to the build and to the tests. They are made again only when one of their sources changes.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';

export const CACHE = 'out/packs/packs.json';

export function hashOf(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(existsSync(file) ? readFileSync(file) : 'missing');
  return hash.digest('hex');
}

const readCache = () => JSON.parse(readFileSync(CACHE, 'utf8'));

/** It waits for the packs to be made, so that a test can ask for them at any point. */
export function packTexts() {
  const cached = existsSync(CACHE) ? readCache() : undefined;
  if (cached && cached.hash === hashOf(cached.sources)) return cached.texts;
  execFileSync(process.execPath, ['build/make-packs.js'], { stdio: ['ignore', 'ignore', 'pipe'] });
  return readCache().texts;
}
