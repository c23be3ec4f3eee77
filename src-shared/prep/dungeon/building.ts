import { identity, minBy, upperFirst } from 'es-toolkit';
import { cutAtTiles } from '../../features/map-editing/painting';
import { MOST_SCENERY, MOST_WALLS, type Door, type Scenery } from '../../grid/battlefield';
import { grown, squareAt, tilesOf, tileUnder, type Rect, type Segment, type Tile } from '../../grid/geometry';
import { doorsAt, sceneryAt, wallsAt } from '../../grid/lookup';
import type { DesignBody } from '../../model/design';
import type { Level } from '../../model/dungeon';
import { ANY_SCENERY, SCENERY_KINDS } from '../../rules/scenery';
import { refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import { dugAmong, isDug, withField } from './digging';
import type { NewId } from './dungeons';
import { distance, distanceTo, endsOf, middleOf, nearestOn } from './shapes';

export const DOOR_KINDS = {
  shut: { label: 'Shut', traits: {} },
  open: { label: 'Open', traits: { open: true } },
  locked: { label: 'Locked', traits: { locked: true } },
  secret: { label: 'Secret', traits: { secret: true } },
  portcullis: { label: 'Portcullis', traits: { portcullis: true } },
} as const;
export type DoorKind = keyof typeof DOOR_KINDS;

export const FURNITURE: Readonly<Record<string, typeof ANY_SCENERY>> = {
  ...SCENERY_KINDS,
  altar: { tall: false, hp: 40, hardness: 5 },
  bed: ANY_SCENERY,
  bookshelf: { tall: true, hp: 15, hardness: 1 },
  sarcophagus: { tall: false, hp: 40, hardness: 5 },
  throne: { tall: false, hp: 30, hardness: 3 },
  well: { tall: false, hp: 40, hardness: 5 },
};

/** How near a click must be to a wall or a door to mean it, in tiles. */
const GRIP = 0.3;
const FLUSH = 0.12;

const lengthOf = (segment: Segment): number => distance(...endsOf(segment));

const isOnGridLine = ([x1, y1, x2, y2]: Segment): boolean =>
  (Number.isInteger(x1) && x1 === x2) || (Number.isInteger(y1) && y1 === y2);

const segmentOf = ({ segment }: Door): Segment => segment;

/** Of the items on the tiles around a point, the nearest that is within grip. */
function nearest<Item>(
  point: Tile,
  itemsAt: (tile: Tile) => readonly Item[],
  lineOf: (item: Item) => Segment,
): Item | undefined {
  const away = (item: Item): number => distanceTo(lineOf(item), point);
  const around = tilesOf(grown(squareAt(tileUnder(point)), 1)).flatMap(itemsAt);
  const gripped = around.filter((item) => away(item) <= GRIP);
  return minBy(gripped, away);
}

export const doorNear = ({ field }: Level, point: Tile): Door | undefined =>
  nearest(point, (tile) => doorsAt(field, tile), segmentOf);

export const wallNear = ({ field }: Level, point: Tile): Segment | undefined =>
  nearest(point, (tile) => wallsAt(field, tile), identity);

/** Where a click would hang a door: on a door or a slanted wall that is there, or else on the nearest side of a tile. */
export function doorwayAt(level: Level, point: Tile): Segment {
  const door = doorNear(level, point);
  const wall = wallNear(level, point);
  if (door) return door.segment;
  if (wall && lengthOf(wall) >= 1 && !isOnGridLine(wall)) {
    const dx = (wall[2] - wall[0]) / lengthOf(wall) / 2;
    const dy = (wall[3] - wall[1]) / lengthOf(wall) / 2;
    const middle = nearestOn([wall[0] + dx, wall[1] + dy, wall[2] - dx, wall[3] - dy], point);
    return [middle.x - dx, middle.y - dy, middle.x + dx, middle.y + dy].map((value) =>
      Math.max(0, value),
    ) as Segment;
  }
  const { x, y } = tileUnder(point);
  const column = Math.round(point.x);
  const row = Math.round(point.y);
  return Math.abs(point.x - column) < Math.abs(point.y - row)
    ? [column, y, column, y + 1]
    : [x, row, x + 1, row];
}

/** The pieces of a wall that remain once a gap that lies along it is taken out. */
function breached(wall: Segment, gap: Segment): Segment[] {
  const [start, end] = endsOf(wall);
  const along = (point: Tile): number => distance(point, start);
  const edges = endsOf(gap).map((point) => nearestOn(wall, point));
  const [from = start, to = end] = edges.sort((a, b) => along(a) - along(b));
  const isAlongIt =
    along(to) - along(from) > 1e-6 && [from, to].every((point) => distanceTo(gap, point) <= FLUSH);
  if (!isAlongIt) return [wall];
  const stubs: Segment[] = [
    [start.x, start.y, from.x, from.y],
    [to.x, to.y, end.x, end.y],
  ];
  return stubs.filter((stub) => lengthOf(stub) > 1e-6);
}

/** Takes away the walls and doors that lie along a line. */
function cleared(level: Level, line: Segment): Level {
  if (lengthOf(line) === 0)
    refuse('Drag from one corner to another. Hold Alt (Option on a Mac) to leave the grid.');
  const { walls, doors } = level.field;
  return withField(level, {
    walls: walls.flatMap((wall) => breached(wall, line)),
    doors: doors.filter(({ segment }) => breached(segment, line)[0] === segment),
  });
}

export function requireWithinLimits({ field }: Level): void {
  if (field.walls.length + field.doors.length > MOST_WALLS)
    refuse(`A level holds at most ${withCommas(MOST_WALLS)} pieces of wall.`);
  if (field.scenery.length > MOST_SCENERY)
    refuse(`A level holds at most ${withCommas(MOST_SCENERY)} pieces of furniture.`);
}

export function withWall(level: Level, line: Segment): Level {
  const next = cleared(level, line);
  return withField(next, { walls: [...next.field.walls, ...cutAtTiles(line)] });
}

/** A door that hangs there already keeps its id, and so its trap and its note. */
export function withDoor(level: Level, segment: Segment, kind: DoorKind, id: string): Level {
  const old = level.field.doors.find((door) => String(door.segment) === String(segment));
  const next = cleared(level, segment);
  const kept = {
    ...(old?.note && { note: old.note }),
    ...(old?.difficulty && { difficulty: old.difficulty }),
  };
  const door = { id: old?.id ?? id, segment, open: false, ...kept, ...DOOR_KINDS[kind].traits };
  return withField(next, { doors: [...next.field.doors, door] });
}

export const doorTitle = ({ open, locked, secret, portcullis }: Door): string =>
  upperFirst(
    [open && 'open', locked && 'locked', secret && 'secret', portcullis ? 'portcullis' : 'door']
      .filter(Boolean)
      .join(' '),
  );

export function furnished(level: Level, tiles: readonly Tile[], kind: string, newId: NewId): Level {
  const { tall, hp, hardness } = FURNITURE[kind] ?? ANY_SCENERY;
  const name = upperFirst(kind);
  const things = dugAmong(level, tiles)
    .filter((at) => !sceneryAt(level.field, at))
    .map((at): Scenery => ({ id: newId(), name, at, tall, hp, maxHp: hp, hardness, defence: 0 }));
  if (things.length === 0) refuse('There is no free floor there.');
  return withField(level, { scenery: [...level.field.scenery, ...things] });
}

/** The tiles on both sides of a door. */
export function rectAtDoor({ field }: Level, { segment }: Door): Rect {
  const { x, y } = middleOf(segment);
  const isUpright = Math.abs(segment[2] - segment[0]) < Math.abs(segment[3] - segment[1]);
  const [dx, dy] = isUpright ? [0.5, 0] : [0, 0.5];
  const first = tileUnder({ x: Math.max(0, x - dx), y: Math.max(0, y - dy) });
  const last = tileUnder({ x: Math.min(field.width - 1, x + dx), y: Math.min(field.height - 1, y + dy) });
  return { ...first, w: Math.max(1, last.x - first.x + 1), h: Math.max(1, last.y - first.y + 1) };
}

/** A click on a door or on a piece of furniture rigs that, whatever the design's own trigger. */
export function withTrap(
  level: Level,
  design: DesignBody,
  rect: Rect,
  click: Tile | null,
  id: string,
): Level {
  const { raw } = design;
  const door = click ? doorNear(level, click) : undefined;
  const on = door ?? (click ? sceneryAt(level.field, tileUnder(click)) : undefined);
  if (!door && !tilesOf(rect).some((tile) => isDug(level, tile))) refuse('A trap cannot lie in solid rock.');
  if (!on && (raw.trigger === 'door' || raw.trigger === 'chest'))
    refuse(`${raw.name} rigs a ${raw.trigger}. Click one.`);
  const rigged = on ? { ...raw, trigger: door ? 'door' : 'chest' } : raw;
  const trap = {
    id,
    ...design,
    raw: rigged,
    rect: door ? rectAtDoor(level, door) : rect,
    on: on?.id ?? null,
  };
  return { ...level, traps: [...level.traps, trap] };
}
