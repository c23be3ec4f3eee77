import { groupBy } from 'es-toolkit';
import type { Door } from '../../grid/battlefield';
import { keyOf, squareAt, stepped, tilesOf, type Rect, type Tile } from '../../grid/geometry';
import { bearingOf, COMPASS, Raster, reversed, sideTowards, STRAIGHT } from '../../grid/raster';
import type { Room, Stair } from '../../model/dungeon';
import { blankRoom } from '../../prep/dungeon/blank';
import { ellipseIn } from '../../prep/dungeon/generate/outlines';
import { boundsOf, rectsOver } from '../../prep/dungeon/shapes';
import { paragraphs } from '../../prep/prose';
import { refuse } from '../../util/refusal';
import {
  donjonSchema,
  MASKS,
  type Donjon,
  type DonjonCell,
  type ListedDoor,
  type ListedRoom,
} from './donjon-file';
import { doorText, dungeonText, roomText } from './donjon-prose';
import {
  atMost,
  levelOf,
  lineIf,
  listed,
  MAP_FORMATS,
  skipped,
  tally,
  titleOf,
  type Imported,
  type MapFile,
} from './imported';
import { shaped } from './json';
import { cutToShape, MOST_ROOMS, plainName, polygonOf } from './rooms';

/** A cell is 10 ft. */
const TILES_A_CELL = 2;
const ROOM_ID_SHIFT = 6;
type CellBit = keyof typeof MASKS;
const SHUTTABLE: readonly CellBit[] = ['door', 'locked', 'trapped', 'secret', 'portcullis'];

const squareOf = ({ x, y }: Tile): Rect =>
  squareAt({ x: x * TILES_A_CELL, y: y * TILES_A_CELL }, TILES_A_CELL);

/** The file's `cells`, by column and row. */
class Cells {
  readonly width: number;
  readonly height: number;

  constructor(private readonly file: Donjon) {
    this.width = file.cells[0]?.length ?? 0;
    this.height = file.cells.length;
    const ragged = file.cells.findIndex((row) => row.length !== this.width);
    if (ragged >= 0)
      refuse(`It looks like a donjon map, but row ${ragged + 1} of its cells is not as long as the first.`);
  }

  bits({ x, y }: Tile, mask: CellBit): number {
    return (this.file.cells[y]?.[x] ?? 0) & (this.file.cell_bit[mask] ?? MASKS[mask]);
  }

  has(cell: Tile, ...masks: readonly CellBit[]): boolean {
    return masks.some((mask) => this.bits(cell, mask) !== 0);
  }

  isFloor(cell: Tile): boolean {
    return this.has(cell, 'room', 'corridor');
  }

  /** Doors, stairs and exits are listed without the padding that `cells` has. Corridor marks include it. */
  padded({ row, col }: DonjonCell): Tile {
    const bleed = this.file.settings?.bleed ?? 0;
    return { x: col + bleed, y: row + bleed };
  }
}

/** By the key of its cell. A door between two rooms is listed under both, and the later entry counts. */
function listedDoors(cells: Cells, rooms: readonly ListedRoom[]): Map<number, ListedDoor> {
  const all = rooms.flatMap(({ doors }) => Object.values(doors).flat());
  return new Map(all.map((door) => [keyOf(cells.padded(door)), door]));
}

function doorsOf(cells: Cells, doorways: readonly Tile[], entries: ReadonlyMap<number, ListedDoor>): Door[] {
  return doorways.map((cell) => {
    const entry = entries.get(keyOf(cell));
    const through = STRAIGHT.filter((by) => cells.isFloor(stepped(cell, by)));
    const inward = through.find((by) => cells.has(stepped(cell, by), 'room')) ?? through[0] ?? COMPASS.north;
    const secret = cells.has(cell, 'secret');
    // A secret door lies flush with its room's wall. Any other hangs halfway through the wall.
    const square = squareOf(cell);
    const frame = secret ? square : { ...square, ...stepped(square, reversed(inward)) };
    return {
      id: `door-${cell.x}-${cell.y}`,
      segment: sideTowards(frame, inward),
      open: false,
      ...((cells.has(cell, 'locked') || /\b(locked|stuck)\b/i.test(entry?.desc ?? '')) && { locked: true }),
      ...(secret && { secret }),
      ...(cells.has(cell, 'portcullis') && { portcullis: true }),
      ...(entry && { note: doorText(entry) }),
    };
  });
}

/** An exit at the edge of the map is a stair too, since that is where a party comes in. */
function stairsOf(cells: Cells, { stairs, egress }: Donjon): Stair[] {
  const exits = egress.map((exit) => {
    let cell = cells.padded(exit);
    while (cells.isFloor(stepped(cell, COMPASS[exit.dir]))) cell = stepped(cell, COMPASS[exit.dir]);
    return { cell, way: 'up' as const, ahead: COMPASS[exit.dir], isExit: true };
  });
  const flights = stairs.map((stair) => {
    const cell = cells.padded(stair);
    const back = STRAIGHT.find((by) => cells.isFloor(stepped(cell, by))) ?? COMPASS.south;
    return { cell, way: stair.key, ahead: reversed(back), isExit: false };
  });
  return [...exits, ...flights]
    .filter(({ cell }) => cells.isFloor(cell))
    .sort((a, b) => Number(a.way === 'down') - Number(b.way === 'down'))
    .map(({ cell, way, ahead, isExit }, at) => ({
      id: `stair-${at}`,
      at: stepped(squareOf(cell), { x: Math.max(0, ahead.x), y: Math.max(0, ahead.y) }),
      way,
      facing: bearingOf(ahead),
      to: null,
      ...(isExit && { entrance: true }),
    }));
}

/** `polygon` is found on square rooms too, so it counts only where `shape` says so. */
function reachOf({ shape, polygon }: ListedRoom): ((angle: number) => number) | null {
  if (shape === 'circle') return () => 1;
  return shape === 'polygon' && polygon && polygon >= 3 ? polygonOf(polygon) : null;
}

function build(file: Donjon, fileName: string): Imported {
  const cells = new Cells(file);
  const size = { width: cells.width * TILES_A_CELL, height: cells.height * TILES_A_CELL };
  const level = levelOf(size);
  atMost(file.rooms.length, MOST_ROOMS, 'rooms');
  atMost(file.stairs.length + file.egress.length, MOST_ROOMS, 'stairs and exits');
  const raster = new Raster(size.width, size.height);
  const floor = tilesOf({ x: 0, y: 0, w: cells.width, h: cells.height }).filter((cell) =>
    cells.isFloor(cell),
  );
  if (floor.length === 0) refuse('It looks like a donjon map, but none of its cells is floor.');
  for (const cell of floor) raster.paint(squareOf(cell), 'floor');
  const cellsById = groupBy(floor, (cell) =>
    cells.has(cell, 'room') ? cells.bits(cell, 'room_id') >> ROOM_ID_SHIFT : 0,
  );

  const isCave = file.settings?.dungeon_layout === 'Cavernous';
  const entries = [...new Map(file.rooms.flatMap((room) => (room ? [[room.id, room]] : []))).values()];
  const shapedBoxes: Rect[] = [];
  const rooms = entries.flatMap((entry): Room[] => {
    const squares = cellsById[entry.id]?.map(squareOf);
    if (!squares) return [];
    const box = boundsOf(squares);
    const reach = squares.length * TILES_A_CELL ** 2 === box.w * box.h ? reachOf(entry) : null;
    if (reach) shapedBoxes.push(box);
    const tiles = reach ? cutToShape(raster, box, ellipseIn(box, reach)) : squares.flatMap(tilesOf);
    const name = isCave ? 'Cavern' : plainName(tiles.length, entry.shape === 'circle');
    return tiles.length > 0
      ? [{ ...blankRoom(`room-${entry.id}`, entry.id, rectsOver(tiles)), name, ...roomText(entry) }]
      : [];
  });
  const lost = entries.filter(({ id }) => !cellsById[id]);
  const doorways = floor.filter((cell) => cells.has(cell, ...SHUTTABLE));
  const doorEntries = listedDoors(cells, entries);
  const doors = doorsOf(cells, doorways, doorEntries);
  const described = doorways.flatMap((cell) => doorEntries.get(keyOf(cell)) ?? []);
  const stairs = stairsOf(cells, file);
  const caves = isCave ? [{ x: 0, y: 0, w: size.width, h: size.height }] : shapedBoxes;
  const lostLines = lost.map(({ id, contents }) => `${id}: ${contents?.summary ?? ''}`);
  const having = (key: 'monster' | 'trap'): number =>
    entries.filter(({ contents }) => contents?.detail?.[key].length).length;

  return {
    dungeon: {
      name: titleOf(file.settings?.name, fileName),
      notes: paragraphs(
        dungeonText(file, ({ row, col }) => squareOf({ x: col, y: row })),
        listed('Rooms that are not on the map', lostLines),
      ),
      levels: [{ ...level, field: { ...level.field, ground: raster.rows, doors }, caves, rooms, stairs }],
    },
    remarks: [
      'Each 10 ft cell is 2x2 tiles.',
      ...tally(shapedBoxes.length, '# round or many-sided {room is|rooms are} cut to shape.'),
      ...tally(
        described.filter(({ desc, secret, trap }) => /\bstuck\b/i.test(`${desc} ${secret} ${trap}`)).length,
        '# stuck {door counts|doors count} as locked. Each door’s note says which it is.',
      ),
      ...tally(file.egress.length, '# {exit|exits} at the edge of the map {is a stair|are stairs}.'),
    ],
    warnings: [
      ...tally(
        having('monster'),
        'The monsters of # {room|rooms} are kept as notes for the DM, and not as foes.',
      ),
      ...tally(
        having('trap') + described.filter(({ trap }) => trap.trim()).length,
        'Traps in # {place|places} are kept as notes for the DM, and do not spring.',
      ),
      ...tally(
        Object.keys(file.corridor_features).length,
        '# corridor {feature is|features are} in the dungeon’s notes, and not on the map.',
      ),
      ...skipped(lost.length, '# {room has|rooms have} no floor'),
      ...lineIf(stairs.length === 0, 'The file marks no way in. Add a stair in the editor.'),
    ],
  };
}

export function openDonjon(json: unknown, fileName: string): MapFile {
  const imported = build(shaped(donjonSchema, json, MAP_FORMATS.donjon), fileName);
  return { format: 'donjon', picture: null, asks: [], build: () => imported };
}
