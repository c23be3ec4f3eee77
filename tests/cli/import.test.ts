import { expect, test } from 'vitest';
import { failure, folderWith } from '../support/cli';
import { UVTT, watabou } from '../support/map-files';

test('--json prints the fixed keys', () => {
  const { status, stdout } = folderWith({ 'a.json': JSON.stringify(watabou(6)) }).retcon(
    'import',
    'a.json',
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    format: 'watabou',
    width: 11,
    height: 5,
    floorTiles: 33,
    rooms: 2,
    doors: 1,
    secretDoors: 1,
    wallSegments: 40,
    warnings: ['2 cells of water lie off the floor, and were skipped.'],
  });
});

test('without it, the report is in words', () => {
  const { stdout } = folderWith({ 'inn.uvtt': JSON.stringify(UVTT) }).retcon(
    'import',
    'inn.uvtt',
    '--windows',
  );
  expect(stdout).toMatch(/^Inn\nUniversal VTT, 9x3 tiles: .*came in as a window.*\nWarning: 2 of 7 wall/s);
});

test('a truncated file is refused by name', () => {
  const folder = folderWith({ 'inn.dd2vtt': JSON.stringify(UVTT).slice(0, -40) });
  expect(folder.retcon('import', 'inn.dd2vtt', '--json')).toEqual(
    failure('inn.dd2vtt: It is cut short. Download or export it again.'),
  );
});

test('foes are reported as the game will play them', () => {
  const folder = folderWith({ 'a.csv': 'Name,HP,AC,Speed,To hit,Damage\nHeron,9,14,25 ft.,3,1d6+1\nToad,2' });
  const { stdout } = folder.retcon('import', 'a.csv', '--as', 'foes', '--system', 'shape-shifter', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    foes: [
      {
        name: 'Heron',
        hp: 9,
        ac: 14,
        speed: 5,
        actions: [{ attackBonus: 3, damage: ['1d6+1'], saveDc: null, played: 'whole' }],
      },
      { name: 'Toad', hp: 2, ac: null, speed: null, actions: [] },
    ],
    tables: [],
    warnings: [],
  });
  expect(folder.retcon('import', 'a.csv').stdout).toBe(
    'Heron: 9 HP, AC 14, speed 5 tiles, Attack +3 1d6+1\nToad: 2 HP\n',
  );
});

test('a roll table is reported with its chances and its gaps', () => {
  const { stdout } = folderWith({ 'finds.md': '1-3 Comb\n5 Net' }).retcon('import', 'finds.md', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    tables: [
      {
        name: 'Finds',
        rows: [
          { text: 'Comb', chance: 0.75 },
          { text: 'Net', chance: 0.25 },
        ],
      },
    ],
    warnings: ['A gap: no row has 4, so that is rolled again.'],
  });
});

test('a file that could be either is not guessed at', () => {
  const { status, stderr } = folderWith({ 'a.csv': 'Comb\nNet' }).retcon('import', 'a.csv');
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining('“--as foes” or “--as table”'),
  });
});
