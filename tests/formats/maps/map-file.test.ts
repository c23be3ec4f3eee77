import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMapSize } from '#shared/formats/maps/map-file';
import { guessTiles } from '#shared/formats/maps/plain-picture';
import { dungeonSchema } from '#shared/model/dungeon';
import { attempt } from '#shared/util/refusal';
import { bytesOf, donjon, donjonCells, importOf, png, UVTT, watabou } from '../../support/map-files';

const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const webp = (coding: string, body: string) =>
  Buffer.concat([
    Buffer.from('RIFF'),
    hex('16000000'),
    Buffer.from(`WEBP${coding}`),
    hex(`0a000000 ${body}`),
  ]);

/** Each is 280x140 pixels. */
const PICTURES = [
  png(280, 140),
  hex('ffd8 ffe0 0004 ffd9 ffc2 000b 08 008c 0118 01 011100 ffda 0002 12ff0034 ffd9'),
  webp('VP8 ', '000000 9d012a 1801 8c00'),
  webp('VP8L', '2f 17c12200 0000000000'),
  webp('VP8X', '00000000 170100 8b0000'),
];

test('a file is known by its content, whatever its name, and with a byte order mark too', () => {
  const files = [UVTT, watabou(), donjon()].map((json) => `\ufeff\r\n${JSON.stringify(json, null, 2)}`);
  expect(files.map((file) => importOf(file, {}, 'map.png').summary.format)).toEqual([
    'uvtt',
    'watabou',
    'donjon',
  ]);
  for (const bytes of PICTURES) expect(importOf(bytes).picture).toMatchObject({ width: 280, height: 140 });
});

test('a picture spans what the DM says, or its name, or else a guess that is called one', () => {
  const tiles = (name: string, width = 3000, height = 2000) => guessTiles(name, { width, height }).tiles;
  expect(tiles('Inn [45x30].jpg')).toEqual({ width: 45, height: 30 });
  expect(tiles('inn_3000x2000_24 x 36.png')).toEqual({ width: 36, height: 24 });
  expect(tiles('inn.png', 2800, 1400)).toEqual({ width: 20, height: 10 });
  expect(tiles('inn.png', 1001, 501)).toEqual({ width: 30, height: 15 });
  expect(importOf(PICTURES[0]).warnings[0]).toContain('2x1 is a guess');
  const { level, summary } = importOf(PICTURES[0], { tiles: { width: 8, height: 4 } });
  expect([level.underlay?.w, summary.floorTiles, summary.warnings.length]).toEqual([8, 32, 1]);
});

test('a file that stops anywhere early is refused as cut short', () => {
  for (const whole of [...[UVTT, watabou(), donjon()].map(bytesOf), ...PICTURES])
    for (let length = 12; length < whole.length; length += 7)
      expect(() => importOf(whole.subarray(0, length))).toThrow('cut short');
});

const sized = (x: number) => ({ ...UVTT, resolution: { map_size: { x, y: 500 } } });

test.each([
  ['', 'It is empty.'],
  ['Name,HP\nOrc,9', 'It is not a map that Retcon reads'],
  [{ name: 'a package' }, 'It is not a map that Retcon reads'],
  ['{"rects": [],\n}', 'It is not valid JSON, at line 2.'],
  [{ ...UVTT, portals: [{ bounds: [] }] }, 'Universal VTT map, but “portals.0.bounds'],
  [{ rects: [{ x: 0, y: 0, w: -1, h: 1 }] }, '“rects.0.w” is missing or damaged'],
  [{ ...donjon(), cells: [[4, 4], [4]] }, 'row 2 of its cells'],
  [sized(501), 'The map is 501x500 tiles, and the most is 500x500.'],
  [{ rects: [{ x: 0, y: 0, w: 1e9, h: 1e9 }] }, 'the most is 500x500'],
  [{ ...donjon(), cells: donjonCells(['.'.repeat(251)]) }, 'The map is 502x2 tiles'],
  [`{"rects":${'['.repeat(100_000)}`, 'nested more than 32 deep'],
  [`{"rects":[${'0,'.repeat(3_000_000)}0]}`, 'more than 3,000,000 values'],
])('refusal %#', (file, reason) => {
  expect(() => importOf(file)).toThrow(reason);
});

test('the limits themselves are allowed', () => {
  expect(importOf(sized(500)).summary.floorTiles).toBe(250_000);
  expect(() => checkMapSize(128 * 2 ** 20)).not.toThrow();
  expect(() => checkMapSize(128 * 2 ** 20 + 1)).toThrow('larger than 128 MB');
});

test('with any one value changed, a file is refused or gives a dungeon that can be stored', () => {
  const odd = fc.constantFrom(null, -1, 0, 0.5, 1e9, -1e308, 1e308, '', '7', 'x', true, [], {});
  const changed = fc.tuple(
    fc.constantFrom<object>(UVTT, watabou(), { ...donjon(), cells: '#' }),
    fc.nat(160),
    odd,
  );
  fc.assert(
    fc.property(changed, ([file, target, value]) => {
      let seen = 0;
      const text = JSON.stringify(file, (_, old: unknown) => (seen++ === target + 1 ? value : old));
      const whole = text.replace('"#"', JSON.stringify(donjon().cells));
      const outcome = attempt(() => JSON.parse(JSON.stringify(importOf(whole).dungeon)) as unknown);
      if (outcome.kind === 'value') expect(dungeonSchema.safeParse(outcome.value).error).toBeUndefined();
    }),
    { seed: 3, numRuns: 300 },
  );
});
