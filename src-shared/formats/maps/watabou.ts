import { sum } from 'es-toolkit';
import { z } from 'zod';
import { MOST_SCENERY, type Door } from '../../grid/battlefield';
import {
  keyOf,
  LARGEST_SIDE,
  squareAt,
  tilesOf,
  tileUnder,
  type Rect,
  type Segment,
  type Tile,
} from '../../grid/geometry';
import { bearingOf, COMPASS, Raster, reversed, sideTowards } from '../../grid/raster';
import type { Room, Stair } from '../../model/dungeon';
import { blankRoom } from '../../prep/dungeon/blank';
import { ellipseIn } from '../../prep/dungeon/generate/outlines';
import { boundsOf, holds, rectsOver, shiftBy } from '../../prep/dungeon/shapes';
import { paragraphs } from '../../prep/prose';
import {
  atMost,
  levelOf,
  listed,
  MAP_FORMATS,
  prose,
  skipped,
  tally,
  titleOf,
  type Imported,
  type MapFile,
} from './imported';
import { listOf, pointSchema, shaped, whole, wordsSchema } from './json';
import { cutToShape, MOST_ROOMS, plainName } from './rooms';
import { clipped, hasLength, onField, unstacked } from './segments';

const cellSchema = z.object({ x: whole, y: whole });
const side = whole.pipe(z.int().positive());
const flag = z.boolean().nullish();
const watabouSchema = z.object({
  title: wordsSchema,
  story: wordsSchema,
  rects: z.array(cellSchema.extend({ w: side, h: side, rotunda: flag, ending: flag })).min(1),
  doors: listOf(cellSchema.extend({ dir: cellSchema, type: whole })),
  notes: listOf(z.object({ text: wordsSchema, ref: wordsSchema, pos: pointSchema })),
  columns: listOf(pointSchema),
  water: listOf(cellSchema),
});
type Watabou = z.infer<typeof watabouSchema>;

/** The types of doorway that have no door. */
const DOORLESS = { opening: 0, archway: 2, entrance: 3, exit: 8, steps: 9 };
const DOORS: Readonly<Record<number, Partial<Door>>> = {
  1: {},
  4: { portcullis: true },
  5: { note: 'A double door.' },
  6: { secret: true, note: 'Hidden from the side where it lies flush with the wall, and plain from behind.' },
  7: { note: 'A door of unusual make.' },
};
const COLUMN_RADIUS = 0.13;
/** Rectangles may overlap, but not without end. */
const MOST_TILES_LISTED = 2 * LARGEST_SIDE ** 2;

/** A column stands on the corner of four tiles and fills none of them, so it is a small ring of wall. */
function ringAround({ x, y }: Tile): Segment[] {
  const corner = (n: number): [number, number] => [
    x + COLUMN_RADIUS * Math.cos((n * Math.PI) / 3),
    y + COLUMN_RADIUS * Math.sin((n * Math.PI) / 3),
  ];
  return [0, 1, 2, 3, 4, 5].map((n) => [...corner(n), ...corner(n + 1)]);
}

interface DrawnRoom {
  rect: Watabou['rects'][number];
  tiles: Tile[];
  notes: Watabou['notes'];
}

/** A room keeps the number of its note, as on the maker's own picture. The others take the numbers that are left. */
function keyed(chambers: readonly DrawnRoom[]): Room[] {
  const numbered = new Map<number, DrawnRoom>();
  const rest = chambers.filter((chamber) => {
    const ref = Number(chamber.notes[0]?.ref);
    const isFree = Number.isInteger(ref) && ref >= 1 && ref <= MOST_ROOMS && !numbered.has(ref);
    if (isFree) numbered.set(ref, chamber);
    return !isFree;
  });
  let next = 1;
  for (const chamber of rest) {
    while (numbered.has(next)) next++;
    numbered.set(next, chamber);
  }
  return [...numbered]
    .sort(([a], [b]) => a - b)
    .map(([number, { rect, tiles, notes }]) => ({
      ...blankRoom(`room-${number}`, number, rectsOver(tiles)),
      name: plainName(tiles.length, rect.rotunda === true),
      notes: paragraphs(
        ...notes.map(({ text }) => prose(text)),
        rect.ending ? 'This is the final room.' : '',
      ),
    }));
}

function build(file: Watabou, fileName: string): Imported {
  const bounds = boundsOf(file.rects);
  const level = levelOf({ width: bounds.w, height: bounds.h });
  atMost(sum(file.rects.map(({ w, h }) => w * h)), MOST_TILES_LISTED, 'tiles in its rectangles');
  atMost(file.columns.length, MOST_SCENERY, 'columns');
  const moved = shiftBy(reversed(bounds));
  const raster = new Raster(bounds.w, bounds.h);
  const rects = file.rects.map(moved);
  const roomRects = rects.filter(({ w, h }) => w > 1 && h > 1);
  atMost(roomRects.length, MOST_ROOMS, 'rooms');
  for (const rect of rects) raster.paint(rect, 'floor');

  const chambers = roomRects.map((rect): DrawnRoom => ({
    rect,
    tiles: rect.rotunda ? cutToShape(raster, rect, ellipseIn(rect)) : tilesOf(rect),
    notes: [],
  }));
  // Where another rectangle overlaps a rotunda's corner, that stays floor.
  for (const rect of rects) if (!rect.rotunda) raster.paint(rect, 'floor');
  const owners = new Map(chambers.flatMap((chamber) => chamber.tiles.map((tile) => [keyOf(tile), chamber])));
  const strays = file.notes.filter((note) => {
    const owner = holds(bounds, note.pos) ? owners.get(keyOf(tileUnder(moved(note.pos)))) : undefined;
    return !owner?.notes.push(note);
  });

  const water = file.water.map(moved).filter((tile) => raster.isOpen(tile));
  for (const tile of water) raster.paint(squareAt(tile), 'water');
  const columns = file.columns.filter((column) => holds(bounds, column));
  const walls = columns
    .flatMap(ringAround)
    .map((line) => clipped(line, bounds))
    .flatMap((line) => (line ? [onField(line, bounds)] : []))
    .filter(hasLength);

  const ways = file.doors.map(moved).filter((cell) => raster.isOpen(cell));
  const drawn = ways.flatMap(({ x, y, dir, type }, at): Door[] => {
    const segment = sideTowards(squareAt({ x, y }), reversed(COMPASS[bearingOf(dir)]));
    return DOORS[type] ? [{ id: `door-${at}`, segment, open: false, ...DOORS[type] }] : [];
  });
  const doors = unstacked(drawn);
  const stairs = ways.flatMap(({ x, y, dir, type }, at): Stair[] => {
    const stair = { id: `stair-${at}`, at: { x, y } };
    if (type === DOORLESS.entrance)
      return [{ ...stair, way: 'up', facing: bearingOf(reversed(dir)), to: null, entrance: true }];
    return type === DOORLESS.exit ? [{ ...stair, way: 'down', facing: bearingOf(dir), to: null }] : [];
  });
  const rotundas = roomRects.filter(({ rotunda }) => rotunda).map(({ x, y, w, h }): Rect => ({ x, y, w, h }));
  const unknown = ways.filter(({ type }) => !DOORS[type] && !Object.values(DOORLESS).includes(type));

  const strayTexts = strays.map(({ text }) => text);
  const field = { ...level.field, ground: raster.rows, walls, doors };
  return {
    dungeon: {
      name: titleOf(file.title, fileName),
      notes: paragraphs(prose(file.story), listed('Outside the rooms', strayTexts)),
      levels: [{ ...level, field, caves: rotundas, rooms: keyed(chambers), stairs }],
    },
    remarks: [
      ...tally(file.notes.length, '# {note is|notes are} kept for the DM alone.'),
      ...tally(water.length, '# {tile is|tiles are} water.'),
      ...tally(columns.length, '# {column stands|columns stand} between the tiles, as small rings of wall.'),
      ...tally(rotundas.length, '# round {room is|rooms are} cut to shape.'),
    ],
    warnings: [
      ...skipped(file.water.length - water.length, '# {cell|cells} of water {lies|lie} off the floor'),
      ...tally(
        ways.filter(({ type }) => type === DOORLESS.steps).length,
        '# short {flight|flights} of steps came in as level floor.',
      ),
      ...tally(unknown.length, '# {door|doors} of an unknown type came in as {an opening|openings}.'),
      ...skipped(file.doors.length - ways.length, '# {door lies|doors lie} off the floor'),
      ...skipped(file.columns.length - columns.length, '# {column lies|columns lie} off the map'),
    ],
  };
}

export function openWatabou(json: unknown, fileName: string): MapFile {
  const imported = build(shaped(watabouSchema, json, MAP_FORMATS.watabou), fileName);
  return { format: 'watabou', picture: null, asks: [], build: () => imported };
}
