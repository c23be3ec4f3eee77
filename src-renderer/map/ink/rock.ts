import { groundAt, type Battlefield } from '#shared/grid/battlefield';
import type { Segment, Tile } from '#shared/grid/geometry';
import { doorsAt, wallsAt } from '#shared/grid/lookup';
import { loopsAround } from '#shared/prep/dungeon/loops';
import { nearestOn } from '#shared/prep/dungeon/shapes';
import { halfway, roughened, withNeighbours, type Loop } from './outline';
import { colour, disc, fill, noise, stroke, type Piece } from './pen';

const CAVE_ROUGHNESS = 0.26;
/** How far a grid corner can lie from the slanted wall that it approximates: half a tile's diagonal. */
const SLANT_REACH = 0.72;
const HATCH_CELL = 0.5;

const tilesAtCorner = ({ x, y }: Tile): Tile[] => [
  { x, y },
  { x: x - 1, y },
  { x, y: y - 1 },
  { x: x - 1, y: y - 1 },
];

const isSlanted = ([x1, y1, x2, y2]: Segment): boolean => x1 !== x2 && y1 !== y2;

/** Whether rock lies along one side of a wall, as it does around a round room. */
function facesRock(field: Battlefield, [x1, y1, x2, y2]: Segment, { x, y }: Tile): boolean {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const dx = (x2 - x1) / length;
  const dy = (y2 - y1) / length;
  const isRock = (along: number, out: number): boolean =>
    groundAt(field, {
      x: Math.floor(x + dx * along - dy * out),
      y: Math.floor(y + dy * along + dx * out),
    }) === 'rock';
  return [-0.8, 0.8].some((out) => [-0.4, 0.4].every((along) => isRock(along, out)));
}

/** Snaps a corner of the floor onto the slanted wall that bounds it, so that the outline is not stepped. */
function ontoWall(field: Battlefield, corner: Tile): Tile {
  let best = corner;
  let least = SLANT_REACH;
  for (const wall of tilesAtCorner(corner).flatMap((tile) => wallsAt(field, tile))) {
    const point = nearestOn(wall, corner);
    const distance = Math.hypot(point.x - corner.x, point.y - corner.y);
    if (distance < least && (distance === 0 || (isSlanted(wall) && facesRock(field, wall, point)))) {
      best = point;
      least = distance;
    }
  }
  return best;
}

/** The outlines along which the floor meets the rock. */
export function rockFace({ field, open, isCave, detailed }: Piece): Loop[] {
  const isNatural = (corner: Tile): boolean =>
    Number.isInteger(corner.x) &&
    Number.isInteger(corner.y) &&
    tilesAtCorner(corner).every((tile) => groundAt(field, tile) === 'rock' || isCave(tile.x, tile.y)) &&
    doorsAt(field, corner).length + wallsAt(field, corner).length === 0;
  return loopsAround(open).map((loop) =>
    roughened(
      field.walls.length > 0 ? loop.map((corner) => ontoWall(field, corner)) : loop,
      detailed ? CAVE_ROUGHNESS : 0,
      isNatural,
    ),
  );
}

/** Hatches the rock along its face. Strokes that stray onto the floor are covered when the floor is filled. */
export function hatchRock({ pen, pixel, detailed }: Piece, face: readonly Loop[], outline: Path2D): void {
  if (!detailed) return stroke(pen, outline, colour('stone'), Math.max(1.1, 4 * pixel));
  const cells = new Map<number, Tile>();
  for (const [, from, to] of face.flatMap(withNeighbours)) {
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const outX = (to.y - from.y) / length;
    const outY = (from.x - to.x) / length;
    const middle = halfway(from, to);
    for (const { x, y } of [halfway(from, middle), halfway(middle, to), to]) {
      for (const out of from.soft ? [0.12, 0.34] : [0.2]) {
        const cell = {
          x: Math.floor((x + outX * out) / HATCH_CELL),
          y: Math.floor((y + outY * out) / HATCH_CELL),
        };
        cells.set(cell.y * 4096 + cell.x, cell);
      }
    }
  }
  const ground = new Path2D();
  const strokes = new Path2D();
  for (const cell of cells.values()) {
    const x = (cell.x + 0.35 + 0.3 * noise(cell.x, cell.y, 4)) * HATCH_CELL;
    const y = (cell.y + 0.35 + 0.3 * noise(cell.x, cell.y, 5)) * HATCH_CELL;
    const angle = (cell.x + cell.y + 0.05 + 0.9 * noise(cell.x, cell.y, 6)) * (Math.PI / 2);
    const dx = Math.cos(angle);
    const dy = Math.sin(angle);
    disc(x, y, 0.33, ground);
    for (const aside of [-0.15, 0, 0.15]) {
      const reach = aside === 0 ? 0.25 : 0.21;
      strokes.moveTo(x - dy * aside - dx * reach, y + dx * aside - dy * reach);
      strokes.lineTo(x - dy * aside + dx * reach, y + dx * aside + dy * reach);
    }
  }
  fill(pen, ground, colour('stone'));
  stroke(pen, outline, colour('stone'), 1.05);
  stroke(pen, strokes, colour('wall', 0.8), Math.max(0.04, 0.7 * pixel));
}
