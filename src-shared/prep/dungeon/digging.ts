import { groundAt, GROUNDS, type Battlefield, type Ground } from '../../grid/battlefield';
import {
  grown,
  overlaps,
  rectBetween,
  squareAt,
  stepped,
  tilesOf,
  tileUnder,
  type Rect,
  type Tile,
} from '../../grid/geometry';
import { COMPASS, sideTowards } from '../../grid/raster';
import type { Dungeon, Level, Room } from '../../model/dungeon';
import { blankRoom } from './blank';
import { holds, isInRoom, rectsOver, rimOf, without } from './shapes';

export const boundsOfField = ({ width, height }: Battlefield): Rect => ({ x: 0, y: 0, w: width, h: height });

export const withField = (level: Level, changes: Partial<Battlefield>): Level => ({
  ...level,
  field: { ...level.field, ...changes },
});

export const withEachRoom = (level: Level, change: (room: Room) => Room): Level => ({
  ...level,
  rooms: level.rooms.map(change),
});

export const withRoomChanged = (level: Level, id: string, change: (room: Room) => Room): Level =>
  withEachRoom(level, (room) => (room.id === id ? change(room) : room));

export const isDug = ({ field }: Level, tile: Tile): boolean => groundAt(field, tile) !== 'rock';

/**
 * The same room as play's `roomAt` gives, found without an index. The editor makes a new list of rooms at each stroke,
 * and indexing those of the largest level takes some 80 ms.
 */
export const scanForRoom = ({ rooms }: Level, tile: Tile): Room | undefined =>
  rooms.findLast((room) => isInRoom(room, tile));

export const keyHeading = ({ number, name }: Room): string =>
  name ? `${number}. ${name}` : `Room ${number}`;

export const dugAmong = (level: Level, tiles: readonly Tile[]): Tile[] =>
  tiles.filter((tile) => isDug(level, tile));

/** Numbers run through the whole dungeon, so that each names one room. */
export const nextNumber = ({ levels }: Dungeon): number =>
  levels.flatMap(({ rooms }) => rooms).reduce((most, { number }) => Math.max(most, number), 0) + 1;

/** Writes a mark into rows of ground or height, at each of these tiles. */
export function marked<At extends Tile>(
  rows: readonly string[],
  tiles: readonly At[],
  markOf: (tile: At) => string,
): string[] {
  const touched = new Map<number, string[]>();
  for (const tile of tiles) {
    const row = touched.get(tile.y) ?? [...(rows[tile.y] ?? '')];
    if (tile.x >= 0 && tile.x < row.length) row[tile.x] = markOf(tile);
    touched.set(tile.y, row);
  }
  return rows.map((row, y) => touched.get(y)?.join('') ?? row);
}

export const withGround = (level: Level, tiles: readonly Tile[], ground: Ground): Level =>
  withField(level, { ground: marked(level.field.ground, tiles, () => GROUNDS[ground].mark) });

/** Changes the ground of the tiles that are dug, and leaves rock as it is. */
export const covered = (level: Level, tiles: readonly Tile[], ground: Ground): Level =>
  withGround(level, dugAmong(level, tiles), ground);

export const raised = (level: Level, tiles: readonly Tile[], height: number): Level =>
  withField(level, { heights: marked(level.field.heights, dugAmong(level, tiles), () => `${height}`) });

export const darkened = (level: Level, rect: Rect, isDark: boolean): Level => ({
  ...level,
  dark: [...without(level.dark, [rect]), ...(isDark ? [rect] : [])],
});

/** Turns rock into floor, and leaves what is open already as it is. */
export function dug(level: Level, tiles: readonly Tile[], style: 'built' | 'cave'): Level {
  const fresh = tiles.filter((tile) => holds(boundsOfField(level.field), tile) && !isDug(level, tile));
  const rects = rectsOver(fresh);
  const caves = [...without(level.caves ?? [], rects), ...(style === 'cave' ? rects : [])];
  return { ...withGround(level, fresh, 'floor'), caves };
}

/** The tiles of a corridor with one bend, which runs the longer way first. */
export function corridorBetween(from: Tile, to: Tile, width: number): Tile[] {
  const bend =
    Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  const back = Math.floor((width - 1) / 2);
  return [rectBetween(from, bend), rectBetween(bend, to)].flatMap(({ x, y, w, h }) =>
    tilesOf({ x: x - back, y: y - back, w: w + width - 1, h: h + width - 1 }),
  );
}

/** The tiles that a round brush touches on its way through these points. */
export function brushed(trail: readonly Tile[], radius: number): Tile[] {
  const tiles = new Map<string, Tile>();
  trail.forEach((to, at) => {
    const from = trail[at - 1] ?? to;
    const dabs = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 3) || 1;
    for (let dab = 1; dab <= dabs; dab++) {
      const x = from.x + ((to.x - from.x) * dab) / dabs;
      const y = from.y + ((to.y - from.y) * dab) / dabs;
      const under = squareAt(tileUnder({ x, y }));
      for (const tile of tilesOf(grown(under, Math.ceil(radius)))) {
        if (holds(under, tile) || Math.hypot(tile.x + 0.5 - x, tile.y + 0.5 - y) <= radius)
          tiles.set(`${tile.x} ${tile.y}`, tile);
      }
    }
  });
  return [...tiles.values()];
}

/** Numbers an area as a room. An area that overlaps a room becomes part of that room. */
export function keyed(level: Level, rect: Rect, id: string, number: number): Level {
  const joined = level.rooms.find(({ rects }) => rects.some((each) => overlaps(each, rect)));
  if (!joined) return { ...level, rooms: [...level.rooms, blankRoom(id, number, [rect])] };
  const taken = level.rooms.flatMap(({ rects }) => rects);
  const rects = [...joined.rects, ...without([rect], taken)];
  return withRoomChanged(level, joined.id, (room) => ({ ...room, rects }));
}

/** Digs a room and numbers it. Where it is dug against another room, a wall parts the two. */
export function withRoom(level: Level, rect: Rect, id: string, number: number): Level {
  const next = keyed(dug(level, tilesOf(rect), 'built'), rect, id, number);

  const { north, south, west, east } = COMPASS;
  const partings = rimOf(rect)
    .filter((tile) => !isDug(level, tile))
    .flatMap((tile) =>
      [north, south, west, east].flatMap((by) => {
        const other = isDug(level, stepped(tile, by)) && scanForRoom(next, stepped(tile, by));
        return other && other !== scanForRoom(next, tile) ? [sideTowards(squareAt(tile), by)] : [];
      }),
    );
  const doors = new Set(level.field.doors.map(({ segment }) => String(segment)));
  return withField(next, {
    walls: [...next.field.walls, ...partings.filter((side) => !doors.has(String(side)))],
  });
}
