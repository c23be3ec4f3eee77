import type { Battlefield, Door } from '../../grid/battlefield';
import {
  crosses,
  DIRECTIONS,
  lineBetween,
  stepped,
  tilesAlong,
  type Rect,
  type Segment,
} from '../../grid/geometry';
import { wallsAt } from '../../grid/lookup';

export const hasLength = ([x1, y1, x2, y2]: Segment): boolean => x1 !== x2 || y1 !== y2;

/** The part of a segment that lies in a rectangle or on its edge, if any does. */
export function clipped([x1, y1, x2, y2]: Segment, { x, y, w, h }: Rect): Segment | null {
  const dx = x2 - x1;
  const dy = y2 - y1;
  let from = 0;
  let to = 1;
  for (const [start, run, least, most] of [
    [x1, dx, x, x + w],
    [y1, dy, y, y + h],
  ] as const) {
    if (run === 0 && (start < least || start > most)) return null;
    if (run === 0) continue;
    const a = (least - start) / run;
    const b = (most - start) / run;
    from = Math.max(from, Math.min(a, b));
    to = Math.min(to, Math.max(a, b));
  }
  return from <= to ? [x1 + dx * from, y1 + dy * from, x1 + dx * to, y1 + dy * to] : null;
}

const PRECISION = 1000;

/**
 * Rounds a coordinate for storing. Nobody can stand where a wall runs through the very middle of a tile, which would
 * close a passage drawn on half squares, so such a wall is moved by a hair.
 */
function settled(along: number): number {
  const parts = Math.max(0, Math.round(along * PRECISION));
  return (parts % PRECISION === PRECISION / 2 ? parts + 1 : parts) / PRECISION;
}

export const onField = ([x1, y1, x2, y2]: Segment, corner: Rect): Segment => [
  settled(x1 - corner.x),
  settled(y1 - corner.y),
  settled(x2 - corner.x),
  settled(y2 - corner.y),
];

/** Whether any step from one tile to the next goes through a doorway and meets no wall. */
export const canBeWalked = (field: Battlefield, { segment }: Door): boolean =>
  tilesAlong(segment).some((tile) =>
    DIRECTIONS.some((by) => {
      const next = stepped(tile, by);
      const step = lineBetween(tile, next);
      const isWalled = (): boolean =>
        [tile, next].some((end) => wallsAt(field, end).some((wall) => crosses(wall, step)));
      return crosses(segment, step) && !isWalled();
    }),
  );

/** Ends that are the same to a quarter of a tile are those of one doorway. */
const DOORWAY_PRECISION = 4;

function doorwayOf({ segment }: Door): string {
  const rounded = segment.map((along) => Math.round(along * DOORWAY_PRECISION));
  return [String(rounded.slice(0, 2)), String(rounded.slice(2))].sort().join(' ');
}

/** One door for each doorway, since opening one of two would leave it shut. A shut door wins over an open one or a window. */
export function unstacked(doors: readonly Door[]): Door[] {
  const isShut = ({ open, portcullis }: Door): boolean => !open && !portcullis;
  const byDoorway = new Map<string, Door>();
  for (const door of doors) {
    const other = byDoorway.get(doorwayOf(door));
    if (!other || (isShut(door) && !isShut(other))) byDoorway.set(doorwayOf(door), door);
  }
  return [...byDoorway.values()];
}
