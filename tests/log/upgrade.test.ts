import { expect, test } from 'vitest';
import { FORMAT, type LogRecord } from '#shared/log/records';
import { upgradeRecords } from '#shared/log/upgrade';
import { UPGRADES } from '#shared/upgrade/upgrades';
import { commit } from '../support/letters';
import { deepFreeze } from '../support/values';

const record = (format: number, letters: string) =>
  deepFreeze({ campaign: 'c', seq: 1, lane: 'play', at: 0, format, ...commit(0, letters) });

const adding = (letter: string) => (older: LogRecord) =>
  older.kind === 'commit' ? { ...older, steps: [...older.steps, letter] } : older;

test('there is an upgrade for every format before today’s', () => {
  expect(UPGRADES).toHaveLength(FORMAT - 1);
});

test('a record goes through each upgrade that it has missed, in order, and the stored one is untouched', () => {
  const stored = [record(1, 'a'), record(2, 'b'), record(3, 'c')];
  expect(upgradeRecords(stored, [adding('2'), adding('3')])).toEqual({
    records: [record(3, 'a23'), record(3, 'b3'), record(3, 'c')],
    readOnly: null,
  });
});

test('reading stops at the first record that is too new', () => {
  expect(upgradeRecords([record(1, 'a'), record(3, 'b'), record(1, 'c')], [adding('2')])).toEqual({
    records: [record(2, 'a2')],
    readOnly: expect.stringContaining('format 3; this one reads up to 2'),
  });
});
