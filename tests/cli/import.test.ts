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
