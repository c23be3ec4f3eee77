import { GROUNDS, type Ground } from './battlefield';
import type { Rect, Segment, Tile } from './geometry';

export const COMPASS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
} as const;
export type Bearing = keyof typeof COMPASS;
export const BEARINGS = Object.keys(COMPASS) as Bearing[];
export const STRAIGHT: readonly Tile[] = Object.values(COMPASS);

export const bearingOf = ({ x, y }: Tile): Bearing =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? 'east' : 'west') : y > 0 ? 'south' : 'north';

export const reversed = ({ x, y }: Tile): Tile => ({ x: 0 - x, y: 0 - y });

/** The side of a rectangle that one leaves by, going straight in this direction. */
export function sideTowards({ x, y, w, h }: Rect, direction: Tile): Segment {
  const [column, row] = [direction.x > 0 ? x + w : x, direction.y > 0 ? y + h : y];
  return direction.x === 0 ? [x, row, x + w, row] : [column, y, column, y + h];
}

/** Solid rock that is dug in place, for making a whole map at once. */
export class Raster {
  readonly #marks: string[][];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#marks = Array.from({ length: height }, () => Array<string>(width).fill(GROUNDS.rock.mark));
  }

  get rows(): string[] {
    return this.#marks.map((row) => row.join(''));
  }

  isOpen({ x, y }: Tile): boolean {
    return (this.#marks[y]?.[x] ?? GROUNDS.rock.mark) !== GROUNDS.rock.mark;
  }

  /** What lies beyond the edge is left out. */
  paint({ x, y, w, h }: Rect, ground: Ground): void {
    for (const row of this.#marks.slice(Math.max(0, y), Math.max(0, y + h)))
      row.fill(GROUNDS[ground].mark, Math.max(0, x), Math.max(0, x + w));
  }
}
