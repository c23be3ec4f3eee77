import { expect, test } from 'vitest';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { CampaignReader } from '#shared/formats/campaign-reader';
import { FORMAT } from '#shared/log/records';
import { reasonAgainst } from '#shared/util/refusal';
import { duel } from '../support/scenes';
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

const PICTURES = { a: 'data:image/png;base64,AAAA', b: 'data:image/webp;base64,BBBB' };

test('pictures have lines of their own, and a file that lacks one is refused', () => {
  const text = writeCampaignFile({ ...CAMPAIGN, pictures: PICTURES });
  const lines = text.trimEnd().split('\n');
  expect(JSON.parse(lines[0]).pictures).toBe(2);
  expect(readCampaignFile(text).pictures).toEqual(PICTURES);
  expect(refusalOf(lines.slice(0, -1).join('\n'))).toContain('Picture 2 is missing');
  expect(refusalOf(text.slice(0, -5))).toBe('Picture 2 is damaged.');
  expect(refusalOf(text.replace('image/png', 'image/svg+xml'))).toBe('Picture 1 is damaged.');
});

test('a key that no schema knows is dropped, from the line that is stored too', () => {
  const reader = new CampaignReader(Infinity);
  const lines = edited(3, '"type":"hpChanged"', '"type":"hpChanged","more":1').split('\n');
  const [part] = lines.map((line) => reader.read(line))[3];
  expect('json' in part && JSON.parse(part.json)).toEqual(records[2]);
});

test.each([FORMAT, FORMAT + 1])('a record of format %i that is nested too deep is refused', (format) => {
  const deep = `"format":${format},"more":${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  expect(refusalOf(edited(3, `"format":${FORMAT}`, deep))).toBe(
    'Record 3 is nested more than 64 levels deep.',
  );
});

test('a record out of sequence is named before a damaged one that follows it', () => {
  expect(refusalOf(edited(3, '"keep":2', '"keep":7').slice(0, -10))).toContain('Record 3 keeps 7 steps');
});

test('a creature whose id every object has as a key is refused', () => {
  expect(refusalOf(edited(2, /"creature":\{"id":"[^"]*"/, '"creature":{"id":"constructor"'))).toMatch(
    /^Record 2 is damaged, at .*creature\.id/,
  );
});
