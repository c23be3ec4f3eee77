import { pick } from 'es-toolkit';
import { GROUNDS, type Ground } from './battlefield';
import { STEPS } from './compass';
import type { Rect, Segment, Tile } from './geometry';

export const COMPASS = pick(STEPS, ['north', 'east', 'south', 'west']);
export type Bearing = keyof typeof COMPASS;
export const BEARINGS = Object.keys(COMPASS) as Bearing[];
export const STRAIGHT: readonly Tile[] = Object.values(COMPASS);

export const bearingOf = ({ x, y }: Tile): Bearing =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? 'east' : 'west') : y > 0 ? 'south' : 'north';

export const reversed = ({ x, y }: Tile): Tile => ({ x: 0 - x, y: 0 - y });

/** The side of a rectangle that one leaves by, going straight in this direction. */
export function sideTowards({ x, y, w, h }: Rect, direction: Tile): Segment {
  const column = direction.x > 0 ? x + w : x;
  const row = direction.y > 0 ? y + h : y;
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

  /** Any part of the rectangle beyond the edge is ignored. */
  paint({ x, y, w, h }: Rect, ground: Ground): void {
    for (const row of this.#marks.slice(Math.max(0, y), Math.max(0, y + h)))
      row.fill(GROUNDS[ground].mark, Math.max(0, x), Math.max(0, x + w));
  }
}
