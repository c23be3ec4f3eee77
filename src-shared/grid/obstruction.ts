/** What stands between an eye and a target that it can still see, for the games that have cover. */

import { memoize } from '../util/memo';
import { groundAt, type Battlefield } from './battlefield';
import {
  LARGEST_SIDE,
  lineBetween,
  overlaps,
  squareAt,
  stepsApart,
  tilesAlong,
  tilesOf,
  type Rect,
  type Segment,
  type Tile,
} from './geometry';
import { A_WALL, barrierAt, sceneryAt } from './lookup';
import { CORNERS, hitsScenery } from './sight';
import { TileMap } from './tile-map';

export interface Obstruction {
  /** Such as "a wall". */
  name: string;
  /** It hides more than half of the target. */
  hidesMost: boolean;
}

/** Four points across a target's tile, as distances from its middle. */
const ACROSS = [-0.4, -0.15, 0.15, 0.4];

/** Names what stops a line. A portcullis does, though it can be seen through. */
function blockerOf(
  field: Battlefield,
  line: Segment,
  counts: (at: Tile, isTall: boolean) => boolean,
): string | undefined {
  for (const tile of tilesAlong(line)) {
    const barrier = groundAt(field, tile) === 'rock' ? A_WALL : barrierAt(field, tile, line);
    if (barrier) return barrier;
    const thing = sceneryAt(field, tile);
    if (thing && counts(tile, thing.tall) && hitsScenery(tile, line)) return thing.name;
  }
  return undefined;
}

function trace(field: Battlefield, from: Rect, to: Rect): Obstruction | null {
  const isBetween = (at: Tile): boolean => !overlaps(squareAt(at), from) && !overlaps(squareAt(at), to);
  const isTall = (at: Tile, tall: boolean): boolean => tall && isBetween(at);
  // One who stands at something low looks over it.
  const isInTheWay = (at: Tile, tall: boolean): boolean =>
    isBetween(at) && (tall || stepsApart(at, 1, from, from.w) > 1 || stepsApart(at, 1, to, to.w) <= 1);
  const lines = tilesOf(from).flatMap((a) => tilesOf(to).map((b) => lineBetween(a, b)));
  let name = A_WALL;
  for (const line of lines) {
    const blocker = blockerOf(field, line, isInTheWay);
    if (!blocker) return null;
    name = blocker;
  }
  // The eye leans to wherever it sees most of the target's width.
  const seesHalf = ([x1, y1, x2, y2]: Segment): boolean => {
    const length = Math.hypot(x2 - x1, y2 - y1) || 1;
    const points = ACROSS.map((by) => ({
      x: x2 + (by * (y1 - y2)) / length,
      y: y2 + (by * (x2 - x1)) / length,
    }));
    return [[0, 0] as const, ...CORNERS].some(
      ([dx, dy]) =>
        points.filter(({ x, y }) => !blockerOf(field, [x1 + dx, y1 + dy, x, y], isTall)).length >= 2,
    );
  };
  return { name, hidesMost: !lines.some(seesHalf) };
}

/** What has been traced on a field: by the sizes of the two ends, then by the eye's corner, then by the target's. */
const tracedOn = memoize<Battlefield, number, TileMap<TileMap<Obstruction | null>>>(() => new TileMap());

export function obstructionBetween(
  field: Battlefield,
  eye: Tile,
  eyeSize: number,
  target: Tile,
  targetSize: number,
): Obstruction | null {
  const byEye = tracedOn(field, eyeSize * (LARGEST_SIDE + 1) + targetSize);
  const known = byEye.get(eye) ?? byEye.set(eye, new TileMap());
  const found = known.get(target);
  return found === undefined
    ? known.set(target, trace(field, squareAt(eye, eyeSize), squareAt(target, targetSize)))
    : found;
}
