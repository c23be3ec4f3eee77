import { directionFrom, sameTile, type Rect, type Tile } from './geometry';

/** Clockwise. North is up. */
export const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;
export type Bearing = (typeof COMPASS)[number];

export const STEPS: Record<Bearing, Tile> = {
  north: { x: 0, y: -1 },
  'north-east': { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  'south-east': { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  'south-west': { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  'north-west': { x: -1, y: -1 },
};

export const bearing = (from: Rect, to: Rect): Bearing | undefined =>
  COMPASS.find((each) => sameTile(STEPS[each], directionFrom(from, to)));

/** So many tiles in a straight line, from the one next to `start`. */
export function lineFrom(start: Tile, direction: Bearing, length: number): Tile[] {
  const { x, y } = STEPS[direction];
  return Array.from({ length }, (_, step) => ({ x: start.x + x * (step + 1), y: start.y + y * (step + 1) }));
}
