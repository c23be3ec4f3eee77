import { groupBy } from 'es-toolkit';
import type { Segment, Tile } from '../grid/geometry';
import { onceFor } from '../util/memo';

/** The part of a wall that lies in one tile, or along one edge of it. `from` and `to` are distances along its line. */
interface Piece {
  line: string;
  from: number;
  to: number;
  segment: Segment;
  /** The tiles on either side of it, and any that it runs through. */
  beside: Tile[];
  isEdge: boolean;
}

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

/** The shares of the way from one figure to another at which a whole number is passed. */
function crossings(from: number, to: number): number[] {
  const shares: number[] = [];
  for (let whole = Math.floor(Math.min(from, to)) + 1; whole < Math.max(from, to); whole++)
    shares.push((whole - from) / (to - from));
  return shares;
}

function piecesOf([ax, ay, bx, by]: Segment): Piece[] {
  const [x1, y1, x2, y2] = ax < bx || (ax === bx && ay < by) ? [ax, ay, bx, by] : [bx, by, ax, ay];
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (length === 0) return [];
  const dx = (x2 - x1) / length;
  const dy = (y2 - y1) / length;
  const line = [dx, dy, x1 * dy - y1 * dx].map(rounded).join();
  const isEdge = (x1 === x2 && Number.isInteger(x1)) || (y1 === y2 && Number.isInteger(y1));
  const cuts = [...new Set([0, ...crossings(x1, x2), ...crossings(y1, y2), 1])].sort((a, b) => a - b);
  const points = cuts.map((share) => ({ x: x1 + (x2 - x1) * share, y: y1 + (y2 - y1) * share }));
  return points.slice(1).map((end, at) => {
    const start = points[at] ?? end;
    return {
      line,
      from: rounded(start.x * dx + start.y * dy),
      to: rounded(end.x * dx + end.y * dy),
      segment: [start.x, start.y, end.x, end.y],
      beside: (isEdge ? [-0.5, 0.5] : [-0.5, 0, 0.5]).map((aside) => ({
        x: Math.floor((start.x + end.x) / 2 + aside * dy),
        y: Math.floor((start.y + end.y) / 2 - aside * dx),
      })),
      isEdge,
    };
  });
}

const piecesOfDoor = onceFor(piecesOf);

const byLine = (pieces: readonly Piece[]): Map<string, Piece[]> =>
  new Map(
    Object.entries(
      groupBy(
        pieces.toSorted((a, b) => a.from - b.from),
        ({ line }) => line,
      ),
    ),
  );

const linesOf = onceFor((walls: readonly Segment[]) => byLine(walls.flatMap(piecesOf)));

function joined(pieces: Piece[]): Segment[] {
  const runs: Pick<Piece, 'to' | 'segment'>[] = [];
  for (const { from, to, segment } of pieces) {
    const last = runs.at(-1);
    if (!last || from > last.to) runs.push({ to, segment });
    else if (to > last.to)
      Object.assign(last, { to, segment: [last.segment[0], last.segment[1], segment[2], segment[3]] });
  }
  return runs.map(({ segment }) => segment);
}

export const shifted = ([x1, y1, x2, y2]: Segment, { x, y }: Tile): Segment => [
  rounded(x1 - x),
  rounded(y1 - y),
  rounded(x2 - x),
  rounded(y2 - y),
];

export const byPlace = (a: Segment, b: Segment): number =>
  a[1] - b[1] || a[0] - b[0] || a[3] - b[3] || a[2] - b[2];

export const isBeside = (segment: Segment, isShown: (tile: Tile) => boolean): boolean =>
  piecesOfDoor(segment).some(({ beside }) => beside.some(isShown));

/**
 * Walls are cut at the fog, joined end to end and sorted, so that no seam or place in the list marks a secret door.
 * A wall along the edge of the known floor is left out: that edge is drawn as wall, whether rock or a room lies behind it.
 */
export function seenWalls(
  walls: readonly Segment[],
  secretDoors: readonly Segment[],
  isShown: (tile: Tile) => boolean,
): Segment[] {
  const isSeen = ({ beside, isEdge }: Piece): boolean =>
    isEdge ? beside.every(isShown) : beside.some(isShown);
  const lines = new Map(linesOf(walls));
  for (const [line, pieces] of byLine(secretDoors.flatMap(piecesOfDoor)))
    lines.set(
      line,
      [...(lines.get(line) ?? []), ...pieces].sort((a, b) => a.from - b.from),
    );
  const seen: Segment[] = [];
  for (const pieces of lines.values()) seen.push(...joined(pieces.filter(isSeen)));
  return seen.sort(byPlace);
}
