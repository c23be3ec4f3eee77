import { keyOf, type Tile } from '../../grid/geometry';
import { COMPASS } from '../../grid/raster';

const STEPS = [COMPASS.east, COMPASS.south, COMPASS.west, COMPASS.north] as const;
/** Walking from a corner in each direction, the tile on the right. The one on the left is the one before it here. */
const ON_RIGHT = [
  { x: 0, y: 0 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
  { x: 0, y: -1 },
] as const;
type Heading = 0 | 1 | 2 | 3;

/** The edges of a set of tiles, through every corner of the grid that they pass, with the tiles on the right. */
export function loopsAround(tiles: readonly Tile[]): Tile[][] {
  const held = new Set(tiles.map(({ x, y }) => keyOf({ x: x + 1, y: y + 1 })));
  const has = (x: number, y: number, by: Tile): boolean =>
    held.has(keyOf({ x: x + by.x + 1, y: y + by.y + 1 }));
  const isEdge = (x: number, y: number, heading: Heading): boolean =>
    has(x, y, ON_RIGHT[heading]) && !has(x, y, ON_RIGHT[((heading + 3) % 4) as Heading]);
  const walked = new Set<number>();
  const loops: Tile[][] = [];
  for (const start of tiles) {
    if (!isEdge(start.x, start.y, 0) || walked.has(keyOf(start))) continue;
    const loop: Tile[] = [];
    let { x, y } = start;
    let heading = 0 as Heading;
    do {
      loop.push({ x, y });
      if (heading === 0) walked.add(keyOf({ x, y }));
      x += STEPS[heading].x;
      y += STEPS[heading].y;
      // Turning right first keeps apart two tiles that touch only at a corner.
      heading = ((heading + 1) % 4) as Heading;
      while (!isEdge(x, y, heading)) heading = ((heading + 3) % 4) as Heading;
    } while (x !== start.x || y !== start.y || heading !== 0);
    loops.push(loop);
  }
  return loops;
}
