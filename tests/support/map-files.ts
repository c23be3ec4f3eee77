import { crc32, deflateSync } from 'node:zlib';
import type { MapChoices } from '#shared/formats/maps/imported';
import { openMapFile } from '#shared/formats/maps/map-file';
import { summaryOf } from '#shared/formats/maps/summary';

export const bytesOf = (json: unknown) => Buffer.from(typeof json === 'string' ? json : JSON.stringify(json));

export function importOf(file: unknown, choices: MapChoices = {}, name = 'map.json') {
  const { format, build, ...opened } = openMapFile(file instanceof Uint8Array ? file : bytesOf(file), name);
  const imported = build(choices);
  return { ...opened, ...imported, level: imported.dungeon.levels[0], summary: summaryOf(format, imported) };
}

/** A grey picture. */
export function png(width: number, height: number, level?: number) {
  const words = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer).swap32();
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([words(data.length), body, words(crc32(body))]);
  };
  const rows = Buffer.alloc((width + 1) * height, Buffer.concat([Buffer.of(0), Buffer.alloc(width, 120)]));
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([words(width, height), Buffer.of(8, 0, 0, 0, 0)])),
    chunk('IDAT', deflateSync(rows, { level })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** From "0,0 4,0 4,3". */
export const points = (text: string) =>
  text.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));

/** Three rooms in a row, cropped from a larger map: a shut door between the first two, an open portal to the third. */
export const UVTT = {
  format: 0.3,
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 9, y: 3 }, pixels_per_grid: 10 },
  line_of_sight: ['13,18 13,21 13,21', '13,22 13,23', '16,20 16,21', '16,22 16,23', '30,20 34,20 34,25'].map(
    points,
  ),
  portals: [
    { bounds: points('13,21 13,22'), rotation: 0, closed: true },
    { bounds: points('16,22 16,21'), rotation: 0, closed: false },
    { bounds: points('31,20 32,20'), rotation: 0, closed: true },
  ],
  environment: { baked_lighting: true, ambient_light: 'ffffffff' },
  lights: [
    { position: { x: 11.5, y: 21.5 }, range: 3 },
    { position: { x: 33, y: 22 }, range: 2 },
  ],
  image: png(90, 30).toString('base64'),
};

const cell = (x: number, y: number) => ({ x, y, w: 1, h: 1 });
const WEST = { x: -1, y: 0 };

/** From the stair at 0,0 westward: a room, a door of this type, a rotunda, and a stair down. */
export const watabou = (type = 1) => ({
  version: '1.2.5',
  title: 'Vault of the Heron',
  story: '# 1 on the *list* of <b>lost</b> places.',
  rects: [
    cell(0, 0),
    { x: -3, y: -1, w: 3, h: 3 },
    cell(-4, 0),
    { x: -9, y: -2, w: 5, h: 5, rotunda: true, ending: true },
    cell(-10, 0),
  ],
  doors: [
    { x: 0, y: 0, dir: WEST, type: 3 },
    { x: -4, y: 0, dir: WEST, type },
    { x: -10, y: 0, dir: WEST, type: 8 },
  ],
  notes: [{ text: '1. A needle_trap_ guards the `urn`.', ref: '1', pos: { x: -6.5, y: 0.5 } }],
  columns: points('-7,0 -5.62,1.07'),
  water: points('-2,0 -2,1 -2,2 5,5'),
});

const DONJON_MARKS: Record<string, number> = {
  ' ': 0,
  '.': 0x4,
  A: 0x10004,
  D: 0x20004,
  T: 0x80004,
  S: 0x100004,
  P: 0x200004,
};

/** Digits are rooms, dots corridors, and letters doors. */
export const donjonCells = (rows: string[], bleed = 0) =>
  [...Array<string>(bleed).fill(''), ...rows, ...Array<string>(bleed).fill('')].map((row) =>
    [...(' '.repeat(bleed) + row).padEnd(rows[0].length + 2 * bleed)].map(
      (mark) => DONJON_MARKS[mark] ?? 0x2 | (Number(mark) << 6),
    ),
  );

const between = {
  row: 1,
  col: 4,
  type: 'secret',
  desc: 'Secret Locked Iron Door',
  secret: 'Behind a mirror',
};

export const donjon = (bleed = 0) => ({
  cell_bit: { room: 2, corridor: 4, room_id: 0xffc0, secret: 0x100000 },
  cells: donjonCells(
    [
      '           ',
      ' 111S22222 ',
      ' 111 22222 ',
      ' 111 22222 ',
      ' T A 22222 ',
      ' . . 22222 ',
      ' . .   P   ',
      ' ...   .   ',
      ' .         ',
    ],
    bleed,
  ),
  settings: { name: 'The Salt Cellar', seed: '12', bleed, map_rows: '65', map_cols: '51' },
  rooms: [
    null,
    {
      id: '1',
      shape: 'square',
      polygon: 5,
      doors: {
        east: [between],
        south: [
          { row: 4, col: 1, type: 'trapped', desc: 'Trapped and Unlocked Door', trap: 'Blade:\n    2d6' },
        ],
      },
      contents: {
        detail: { monster: ['2 x Mole (cr 0); easy', '--', 'Treasure: 3 sp'], trap: ['Pit *deep*'] },
      },
    },
    { id: 2, shape: 'circle', doors: { west: [between] }, contents: { summary: 'Empty' } },
  ],
  stairs: [{ row: 7, col: 7, dir: 'north', key: 'down' }],
  egress: [{ row: 7, col: 1, dir: 'south', type: 'corridor' }],
  corridor_features: {
    a: { summary: 'Tiles', detail: 'Loose tiles', marks: [{ row: 7 + bleed, col: 2 + bleed }] },
  },
  wandering_monsters: { 1: 'A lost mule' },
  details: { history: 'Dug for salt.', walls: 'Rock salt', special: null },
});
