import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Game } from '#shared/engine/game';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { Journal } from '#shared/log/journal';
import { FORMAT, type LogRecord } from '#shared/log/records';
import { upgradeRecords, type Upgrade } from '#shared/log/upgrade';
import { notesOf, startNote } from '#shared/prep/notes';
import { systemOf } from '#shared/systems/registry';
import { UPGRADES, upgradesFor } from '#shared/upgrade/upgrades';
import { throughJson } from '../support/values';
import { expectedIn, stateOf } from './recording';

/** Retcon as it would be two formats on, with the real reader and the real log. */
vi.mock(import('#shared/log/records'), async (original) => {
  const real = await original();
  return { ...real, FORMAT: (real.FORMAT + 2) as typeof real.FORMAT };
});

const read = (extension: string) => readFileSync(join(import.meta.dirname, `craftsmen.full.${extension}`), 'utf8');
const lines = read('retcon').trim().split('\n').map((line) => JSON.parse(line) as LogRecord);
const { records: golden } = upgradeRecords(lines.filter((line) => 'seq' in line), upgradesFor(systemOf('craftsmen')));
const expected = expectedIn(read('state'), { format: 1, system: 'craftsmen' });

/** What a commit calls its steps in each of the three formats, so that only both upgrades, in order, make one readable. */
const [OLDEST, MIDDLE, TODAY] = ['moves', 'deeds', 'steps'];
const renaming =
  (from: string, to: string): Upgrade =>
  (record) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key === from ? to : key, value])) as unknown as LogRecord;
for (const upgrade of [renaming(OLDEST, MIDDLE), renaming(MIDDLE, TODAY)]) (UPGRADES as unknown[]).push((_system: unknown, record: LogRecord) => upgrade(record));

const aged = (record: LogRecord, formats: number): LogRecord => ({
  ...renaming(TODAY, [TODAY, MIDDLE, OLDEST][formats])(record),
  format: FORMAT - formats,
});
const fileOf = (records: LogRecord[]) => writeCampaignFile({ name: 'Golden', system: 'craftsmen', records });
const opened = (stored: readonly LogRecord[]) => new Game(systemOf('craftsmen'), new Journal({ campaign: 'golden', stored, upgrades: upgradesFor(systemOf('craftsmen')), now: () => 0 }));

test.each([
  ['two formats old', () => 2],
  ['of mixed formats', ({ seq }: LogRecord) => seq % 3],
])('a campaign %s gives the same play and prep, from a file and from storage', (_what, ageOf) => {
  const stored = golden.map((record) => aged(record, ageOf(record)));
  const text = fileOf(stored).replace(`"format":${FORMAT}`, `"format":${FORMAT - 2}`);
  const { records } = readCampaignFile(text);
  expect(new Set(records.map(({ format }) => format))).toEqual(new Set([FORMAT]));
  for (const game of [opened(records), opened(stored)]) expect(throughJson(stateOf(game))).toMatchObject(expected);
});

test('an old campaign is played on in today’s format, and its old steps can be undone', () => {
  const stored = golden.map((record) => aged(record, 2));
  const game = opened(stored);
  const { length } = game.steps;
  game.undo();
  const note = startNote(game);
  const added = game.journal.records.slice(stored.length);
  expect(added.map(({ format }) => format)).toEqual([FORMAT, FORMAT]);
  const later = opened(readCampaignFile(fileOf([...stored, ...added])).records);
  expect([later.steps.length, notesOf(later).get(note)?.id]).toEqual([length - 1, note]);
});

test('a record that its upgrades leave unsound is named', () => {
  const stored = golden.map((record) => ({ ...aged(record, 2), format: FORMAT - (record.seq === 2 ? 1 : 2) }));
  expect(() => readCampaignFile(fileOf(stored))).toThrow('Record 2 is damaged, at steps');
});

test('an old campaign that a newer Retcon has played opens as it stood, read-only, and keeps the newer record', () => {
  const newer = { ...golden[0], seq: golden.length + 1, format: FORMAT + 1, kind: 'unheard of' } as unknown as LogRecord;
  const { records } = readCampaignFile(fileOf([...golden.map((record) => aged(record, 2)), newer]));
  const game = opened(records);
  expect(records.at(-1)).toEqual(newer);
  expect(throughJson(stateOf(game))).toMatchObject(expected);
  expect(() => startNote(game)).toThrow(`format ${FORMAT + 1}; this one reads up to ${FORMAT}`);
});
