import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { foldVersionOf } from '../../build/fold-version';

const copy = mkdtempSync(join(tmpdir(), 'retcon-fold-'));
let version: string;

beforeAll(async () => {
  cpSync('src-shared', copy, { recursive: true });
  version = await foldVersionOf('src-shared');
});
afterAll(() => rmSync(copy, { recursive: true }));

async function versionWith(file: string, from: string | RegExp, to: string) {
  const path = join(copy, file);
  const source = readFileSync(path, 'utf8');
  expect(source).toMatch(from);
  writeFileSync(path, source.replace(from, to));
  return foldVersionOf(copy).finally(() => writeFileSync(path, source));
}

test('the version is a hash that does not depend on where the source is', async () => {
  expect(version).toMatch(/^[0-9a-f]{16}$/);
  expect(await foldVersionOf(copy)).toBe(version);
});

test.each([
  ['a reducer', 'features/clock/facts.ts', '{ clock })', '{ clock, alarm: null })'],
  ['a helper of the reducers', 'model/state.ts', 'hero.id === id);', 'hero.name === id);'],
  ['the initial state', 'model/time.ts', 'FIRST_MORNING = 8', 'FIRST_MORNING = 9'],
  ['an upgrade', 'upgrade/format-1.ts', "'unknown'", "'unclear'"],
  ['the summary', 'history/chronicle.ts', 'NIGHT_GAP_HOURS = 6', 'NIGHT_GAP_HOURS = 7'],
  ['the record of used prep', 'engine/taken-prep.ts', "'spoilSet'", "'itemSet'"],
])('it moves with %s', async (_what, file, from, to) => {
  expect(await versionWith(file, from, to)).not.toBe(version);
});

test.each([
  ['a comment', 'features/clock/facts.ts', /^/, '/** A remark. */\n'],
  ['a rule', 'rules/effects.ts', 'MOST_EFFECTS = 50', 'MOST_EFFECTS = 60'],
  ['a function that no reducer calls', 'model/time.ts', "'no time'", "'none'"],
])('it does not move with %s', async (_what, file, from, to) => {
  expect(await versionWith(file, from, to)).toBe(version);
});
