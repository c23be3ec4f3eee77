import { expect, test } from 'vitest';
import { importFile, type ImportChoices } from '#shared/formats/import-file';
import { MOST_SHEET_BYTES, openSheetFile } from '#shared/formats/sheet-file';
import { MOST_UNPACKED_BYTES } from '#shared/formats/xlsx';
import { freeform } from '../support/table';
import { workbook } from '../support/workbook';

const imported = async (bytes: Uint8Array, name = 'a.xlsx', choices: ImportChoices = {}) =>
  importFile(freeform().game, {}, await openSheetFile(bytes, name), choices);

const FOES = workbook({
  About: [['Made for the fen campaign']],
  Fen: [
    ['Foes of the fen'],
    [],
    [null, 'Name', 'HP', 'AC', 'Speed', 'Notes'],
    [null, 'Näcken', 12, 14, 30, 'Sings,\n"badly"'],
  ],
  Hills: [
    ['Name', 'HP'],
    ['Goat', 4],
  ],
});

test('foes come from the sheet with the most headings, and the other sheets are named', async () =>
  expect(await imported(FOES)).toMatchObject({
    foes: [{ name: 'Näcken', hp: 12, ac: 14, speed: 6, notes: 'Sings,\n"badly"' }],
    warnings: [
      expect.stringContaining('“About” is left out'),
      expect.stringContaining('“Hills” is left out'),
    ],
  }));

test('another sheet can be chosen', async () => {
  expect((await imported(FOES, 'a.xlsx', { sheet: 'hills' })).foes).toMatchObject([{ name: 'Goat' }]);
  await expect(imported(FOES, 'a.xlsx', { sheet: 'Sea' })).rejects.toThrow('Choose About, Fen or Hills');
});

test('each sheet is a roll table, even where Excel has turned a range into a date', async () => {
  const thirdOfJanuary = { day: 46025 };
  const { tables, warnings } = await imported(
    workbook({
      Sheet1: [
        ['d4', 'Find'],
        [thirdOfJanuary, 'Comb'],
        [4, 'table Gems'],
      ],
      Gems: [
        ['Item', 'Chance'],
        ['Opal', 0.25],
        ['Jet', 0.75],
      ],
    }),
    'attic_finds.xlsx',
  );
  expect({ tables, warnings }).toMatchObject({
    tables: [
      { name: 'Attic finds', rows: [{ text: 'Comb', chance: 0.75 }, { chance: 0.25 }] },
      {
        name: 'Gems',
        rows: [
          { text: 'Opal', chance: 0.25 },
          { text: 'Jet', chance: 0.75 },
        ],
      },
    ],
    warnings: [],
  });
});

test.each([
  ['UTF-8', Buffer.from('Name,HP\nÉlan,4'), 0],
  ['UTF-16', Buffer.from('\ufeffName\tHP\nÉlan\t4', 'utf16le'), 0],
  ['Windows-1252', Buffer.from('Name;HP\r\nÉlan;4', 'latin1'), 1],
])('text in %s keeps its letters', async (_, bytes, warningCount) => {
  const { foes, warnings } = await imported(bytes, 'a.csv');
  expect(foes).toMatchObject([{ name: 'Élan' }]);
  expect(warnings).toHaveLength(warningCount);
});

/** A workbook whose list of contents gives its last part this size. */
function declaring(size: number) {
  const bytes = workbook({ A: Array.from({ length: 40_000 }, (_, at) => at ** 2).join() });
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each<[string, () => Uint8Array]>([
  ['larger than 10 MB', () => new Uint8Array(MOST_SHEET_BYTES + 1)],
  ['unpacks to more than 50 MB', () => declaring(MOST_UNPACKED_BYTES + 1)],
  ['Cell XFD900000 is filled', () => workbook({ A: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' })],
  ['cannot be read as an Excel workbook', () => FOES.subarray(0, 400)],
  ['cannot be read as an Excel workbook', () => workbook({ A: '<row r="1"><c r="A1" t="s"><v>7</v></c>' })],
  ['old .xls workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['is empty', () => workbook({ A: [] })],
  ['not UTF-8 text', () => Buffer.from('N\0a\0m\0e\0\0\0\0\x01')],
])('is refused: %s', (cause, bytes) => expect(imported(bytes())).rejects.toThrow(cause));
