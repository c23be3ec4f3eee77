import { expect, test } from 'vitest';
import { failure, folderWith } from '../support/cli';
import { watabou } from '../support/map-files';
import { workbook } from '../support/workbook';

const FILES = {
  'fen foes.xlsx': workbook({
    Fen: [
      ['Name', 'HP', 'CR'],
      ['Wolf', '4d8', 1],
      ['Bat', 'few'],
    ],
  }),
  'finds.csv': 'Comb\nNet',
  'crypt.json': JSON.stringify(watabou(6)),
};

test('a script loads foes, a table and a map from its own folder, and they are saved with it', () => {
  const inFolder = Object.entries(FILES).map(([name, content]) => [`prep/${name}`, content]);
  const lines = [
    'campaign craftsmen',
    'load "fen foes.xlsx"',
    'add 2 Wolf foes',
    'load finds.csv as table',
    'load crypt.json',
  ];
  const folder = folderWith({
    ...Object.fromEntries(inFolder),
    'prep/a.txt': lines.join('\r\n'),
  });
  const { status, stdout, stderr } = folder.retcon('play', 'prep/a.txt', '--json', '--save', 'a.retcon');
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    combatants: [
      { name: 'Wolf 1', hp: 18 },
      { name: 'Wolf 2', hp: 18 },
    ],
    remarks: [
      { line: 2, text: 'fen foes.xlsx: This column is left out: “CR”.' },
      { line: 2, text: 'fen foes.xlsx: Row 3 is left out: HP must be a whole number, not “few”.' },
      { line: 5, text: expect.stringContaining('water') },
    ],
  });
  expect(folder.read('a.retcon')).toContain('Comb\\nNet');
  expect(folder.read('a.retcon')).toContain('"rooms":[{');
  expect(folder.retcon('verify', 'a.retcon').status).toBe(0);
});

test.each([
  ['load gone.csv', 'gone.csv: There is no such file or folder.'],
  ['load', 'Name a file, as in: load "monsters.csv".'],
  ['load finds.csv as soup', 'After “as”, say what the file holds, as in: load "finds.csv" as table.'],
  ['load finds.csv as foes', 'finds.csv: No column of names was found. Give that column the heading Name.'],
])('%s is refused at its line', (line, reason) =>
  expect(folderWith({ ...FILES, 'a.txt': `campaign freeform\n${line}` }).retcon('play', 'a.txt')).toEqual(
    failure(`a.txt, line 2: ${reason}`),
  ),
);
