import { groundAt, GROUNDS, type Battlefield, type Ground } from '../../grid/battlefield';
import {
  grown,
  overlaps,
  rectBetween,
  squareAt,
  tilesOf,
  type Rect,
  type Segment,
  type Tile,
} from '../../grid/geometry';
import type { Dungeon, Level, Room } from '../../model/dungeon';
import { common, holds, rectsOver, without } from './shapes';

export const boundsOfField = ({ width, height }: Battlefield): Rect => ({ x: 0, y: 0, w: width, h: height });

export const withField = (level: Level, changes: Partial<Battlefield>): Level => ({
  ...level,
  field: { ...level.field, ...changes },
});

export const isDug = ({ field }: Level, tile: Tile): boolean => groundAt(field, tile) !== 'rock';

/** Where rooms overlap, the later one. Unlike play, it keeps no index: every stroke of the editor would rebuild one. */
export const roomAt = ({ rooms }: Level, tile: Tile): Room | undefined =>
  rooms.findLast(({ rects }) => rects.some((rect) => holds(rect, tile)));

export const roomTitle = ({ number, name }: Room): string => (name ? `${number}. ${name}` : `Room ${number}`);

/** Numbers run through the whole dungeon, so that each names one room. */
export const nextNumber = ({ levels }: Dungeon): number =>
  levels.flatMap(({ rooms }) => rooms).reduce((most, { number }) => Math.max(most, number), 0) + 1;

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

/** Rock is left as it is. */
export const covered = (level: Level, tiles: readonly Tile[], ground: Ground): Level =>
  withGround(
    level,
    tiles.filter((tile) => isDug(level, tile)),
    ground,
  );

export const raised = (level: Level, tiles: readonly Tile[], height: number): Level =>
  withField(level, {
    heights: marked(
      level.field.heights,
      tiles.filter((tile) => isDug(level, tile)),
      () => `${height}`,
    ),
  });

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
      const [x, y] = [from.x + ((to.x - from.x) * dab) / dabs, from.y + ((to.y - from.y) * dab) / dabs];
      const under = squareAt({ x: Math.floor(x), y: Math.floor(y) });
      for (const tile of tilesOf(grown(under, Math.ceil(radius)))) {
        if (holds(under, tile) || Math.hypot(tile.x + 0.5 - x, tile.y + 0.5 - y) <= radius)
          tiles.set(`${tile.x} ${tile.y}`, tile);
      }
    }
  });
  return [...tiles.values()];
}

/** Enters an area in the key. One that overlaps a room becomes part of that room. */
export function keyed(level: Level, rect: Rect, id: string, number: number): Level {
  const joined = level.rooms.find(({ rects }) => rects.some((each) => overlaps(each, rect)));
  const blank = { name: '', readAloud: '', notes: '', foes: [], surprised: 'nobody' as const, loot: '' };
  if (!joined) return { ...level, rooms: [...level.rooms, { id, number, rects: [rect], ...blank }] };
  const gained = without(
    [rect],
    level.rooms.flatMap(({ rects }) => rects),
  );
  return {
    ...level,
    rooms: level.rooms.map((room) =>
      room === joined ? { ...room, rects: [...room.rects, ...gained] } : room,
    ),
  };
}

/** Digs a room and numbers it. Where it is dug against another room, a wall parts the two. */
export function withRoom(level: Level, rect: Rect, id: string, number: number): Level {
  const next = keyed(dug(level, tilesOf(rect), 'built'), rect, id, number);
  const rim = without([rect], [common(rect, grown(rect, -1)) ?? { ...rect, w: 0 }]).flatMap(tilesOf);
  const partings = rim
    .filter((tile) => !isDug(level, tile))
    .flatMap(({ x, y }) => {
      const sides: [Tile, Segment][] = [
        [{ x, y: y - 1 }, [x, y, x + 1, y]],
        [{ x, y: y + 1 }, [x, y + 1, x + 1, y + 1]],
        [{ x: x - 1, y }, [x, y, x, y + 1]],
        [{ x: x + 1, y }, [x + 1, y, x + 1, y + 1]],
      ];
      return sides.flatMap(([beside, side]) => {
        const other = isDug(level, beside) && roomAt(next, beside);
        return other && other !== roomAt(next, { x, y }) ? [side] : [];
      });
    });
  const doors = new Set(level.field.doors.map(({ segment }) => String(segment)));
  return withField(next, {
    walls: [...next.field.walls, ...partings.filter((side) => !doors.has(String(side)))],
  });
}
