import { expect, test } from 'vitest';
import { duel } from '../support/scenes';
import { readCampaignFile, writeCampaignFile } from '../../src-shared/formats/campaign-file';
import { FORMAT } from '../../src-shared/log/records';
import { reasonAgainst } from '../../src-shared/refusal';
import { craftsmen } from '../support/table';

const { records } = craftsmen(`
  add Maren party str=6
  damage Maren 1d6 dice 4
  note "Ünïcode, and a line\u2028separator"
  undo`);
const CAMPAIGN = { name: 'Friday', system: 'craftsmen', records };
const TEXT = writeCampaignFile(CAMPAIGN);
const LINES = TEXT.trimEnd().split('\n');

const refusalOf = (text: string) => reasonAgainst(() => readCampaignFile(text));

/** The file with one change to a record, or to the header as record 0. */
const edited = (seq: number, from: string | RegExp, to: string) =>
  LINES.with(seq, LINES[seq].replace(from, to)).join('\n');

test.each([
  ['as written', TEXT],
  ['with CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['with blank lines and no last newline', LINES.join('\n\n')],
])('a file reads back %s', (_, text) => {
  expect(readCampaignFile(text)).toEqual(CAMPAIGN);
});

test.each(['', 'campaign craftsmen', '{"name":"Friday"}', 'null', '\u0089PNG\r\n\u001a\n'])(
  '%j is not a campaign file',
  (text) => {
    expect(refusalOf(text)).toBe('This is not a Retcon campaign file.');
  },
);

test('a file is refused when it is cut short at or beside the end of any record', () => {
  const cuts = [...TEXT.trimEnd().matchAll(/\n/g)].flatMap(({ index }) => [
    index - 1,
    index,
    index + 1,
    index + 2,
  ]);
  expect(cuts.filter((length) => refusalOf(TEXT.slice(0, length)) === null)).toEqual([]);
});

test.each([
  ['cut between records', LINES.slice(0, 4).join('\n'), 'Record 4 is missing: the file is cut short'],
  ['cut within a record', TEXT.slice(0, -10), 'Record 5 is damaged.'],
  ['with records swapped', [0, 1, 3, 2, 4, 5].map((n) => LINES[n]).join('\n'), 'Record 2 is missing'],
  ['with an unknown fact', edited(3, 'hpChanged', 'hpStolen'), 'Record 3 is damaged, at steps.0.facts'],
  ['with a 9 on a d6', edited(3, '"face":4', '"face":9'), 'Record 3 is damaged, at steps.0.rolls.0'],
  ['with a bad sheet', edited(2, '"strength":6', '"strength":"six"'), 'Record 2 is damaged, at strength.'],
  ['that keeps too many steps', edited(3, '"keep":2', '"keep":7'), 'Record 3 keeps 7 steps'],
  ['that undoes the wrong record', edited(5, '"target":4', '"target":2'), 'Record 5 would undo record 2'],
  [
    'with no founding step',
    edited(1, '"type":"found"', '"type":"start"'),
    'Record 1 does not begin a campaign.',
  ],
  ['of an unknown game', edited(0, 'craftsmen', 'chess'), 'Retcon does not play “chess”'],
  ['that names the wrong game', edited(0, 'craftsmen', 'freeform'), 'Record 2 is damaged'],
])('a file %s is refused, and the fault named', (_, text, cause) => {
  expect(refusalOf(text)).toContain(cause);
});

test('a record from a newer Retcon is kept as it is, though it cannot be understood', () => {
  const newer = { ...records[4], format: FORMAT + 1, kind: 'merge', branches: [1, 2] };
  const text = LINES.with(5, JSON.stringify(newer)).join('\n');
  expect(readCampaignFile(text).records).toEqual([...records.slice(0, 4), newer]);
});

test('a file whose machine position does not exist is refused', () => {
  const text = writeCampaignFile({ name: 'a', system: 'craftsmen', records: duel().records });
  expect(() => readCampaignFile(text.replace('"turn","actions"]', '"turn","actoins"]'))).toThrow('Record 4');
});

test('a file whose ongoing damage is not a number or dice is refused', () => {
  const { records } = duel().play('condition Ogre burning ongoing=2');
  const text = writeCampaignFile({ name: 'a', system: 'craftsmen', records });
  expect(() => readCampaignFile(text.replaceAll('"ongoing":"2"', '"ongoing":"x"'))).toThrow('Record 5');
});
