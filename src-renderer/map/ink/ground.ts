import { FEET_PER_TILE, groundAt, heightAt, type Ground } from '#shared/grid/battlefield';
import { DIRECTIONS, keyOf, stepped, type Segment, type Tile } from '#shared/grid/geometry';
import { loopsAround } from '#shared/prep/dungeon/loops';
import { hachures, pathOf, roughened, type Loop } from './outline';
import { clipped, colour, disc, drawText, fill, lines, noise, stroke, type Piece } from './pen';

const SIDES = DIRECTIONS.filter(({ x, y }) => x === 0 || y === 0);

/**
 * The outline of the tiles for which `belongs` is true. It extends under the rock, to leave no sliver of floor by a
 * wall.
 */
function edgeOf({ field, open }: Piece, belongs: (tile: Tile) => boolean): Loop[] {
  const isRock = (tile: Tile): boolean => groundAt(field, tile) === 'rock';
  const tiles = new Map<number, Tile>();
  for (const tile of open.filter(belongs)) {
    tiles.set(keyOf(tile), tile);
    for (const next of DIRECTIONS.map((by) => stepped(tile, by)).filter(isRock)) {
      if (SIDES.map((by) => stepped(next, by)).every((side) => isRock(side) || belongs(side)))
        tiles.set(keyOf(next), next);
    }
  }
  return loopsAround([...tiles.values()]);
}

const isOf =
  ({ field }: Piece, ground: Ground) =>
  (tile: Tile): boolean =>
    groundAt(field, tile) === ground;

export function drawGrid({ pen, around: { x, y, w, h }, pixel }: Piece): void {
  const columns = Array.from({ length: w }, (_, n): Segment => [x + n, y, x + n, y + h]);
  const rows = Array.from({ length: h }, (_, n): Segment => [x, y + n, x + w, y + n]);
  stroke(pen, lines([...columns, ...rows]), colour('floor-ink', 0.15), Math.max(0.018, pixel));
}

/** Grit, and a crack here and there. */
export function drawWear(piece: Piece): void {
  const grit = new Path2D();
  const cracks = new Path2D();
  for (const { x, y } of piece.open.filter(isOf(piece, 'floor'))) {
    const chance = noise(x, y, 7);
    const left = x + 0.2 + 0.5 * noise(x, y, 8);
    const top = y + 0.2 + 0.5 * noise(x, y, 9);
    if (chance < (piece.isCave(x, y) ? 0.45 : 0.1)) {
      disc(left, top, 0.03, grit);
      disc(left + 0.13, top + chance - 0.15, 0.018, grit);
    } else if (chance > 0.965) {
      cracks.moveTo(x, top);
      cracks.lineTo(x + 0.16, top + 0.07);
      cracks.lineTo(x + 0.27, top - 0.05);
      cracks.lineTo(left + 0.2, top + 0.1);
    }
  }
  fill(piece.pen, grit, colour('floor-ink', 0.3));
  stroke(piece.pen, cracks, colour('floor-ink', 0.28), 0.022);
}

export function drawWater(piece: Piece): void {
  const { pen, open, detailed, pixel } = piece;
  const shore = pathOf(edgeOf(piece, isOf(piece, 'water')).map((loop) => roughened(loop, 0.14)));
  fill(pen, shore, colour('water'));
  if (!detailed) return;
  clipped(pen, shore, () => {
    fill(pen, shore, 'rgb(30 80 105 / 26%)');
    stroke(pen, shore, colour('water', 0.5), 1.1);
    stroke(pen, shore, 'rgb(255 255 255 / 55%)', 0.5);
    stroke(pen, shore, colour('water'), 0.43);
    const waves = new Path2D();
    for (const { x, y } of open.filter(isOf(piece, 'water'))) {
      if (noise(x, y, 10) > 0.5) continue;
      const left = x + 0.2 + 0.2 * noise(x, y, 11);
      const top = y + 0.35 + 0.3 * noise(x, y, 12);
      waves.moveTo(left, top);
      waves.quadraticCurveTo(left + 0.11, top + 0.11, left + 0.22, top);
      waves.quadraticCurveTo(left + 0.33, top + 0.11, left + 0.44, top);
    }
    stroke(pen, waves, 'rgb(255 255 255 / 50%)', 0.032);
  });
  stroke(pen, shore, colour('floor-ink', 0.7), Math.max(0.04, pixel));
}

function addStone(path: Path2D, x: number, y: number, radius: number, salt: number): void {
  for (let corner = 0; corner < 5; corner++) {
    const angle = (corner + noise(x, y, salt + corner) * 0.7) * 0.4 * Math.PI;
    path[corner === 0 ? 'moveTo' : 'lineTo'](x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  path.closePath();
}

export function drawRubble(piece: Piece): void {
  const { pen, open, detailed } = piece;
  const bed = pathOf(edgeOf(piece, isOf(piece, 'difficult')).map((loop) => roughened(loop, 0.2)));
  fill(pen, bed, colour('stone', detailed ? 0.2 : 0.4));
  if (!detailed) return;
  const stones = new Path2D();
  for (const { x, y } of open.filter(isOf(piece, 'difficult'))) {
    for (let n = 0; n < 4; n++) {
      const left = x + 0.14 + (n % 2) * 0.44 + 0.28 * noise(x, y, 20 + n);
      const top = y + 0.14 + (n >> 1) * 0.44 + 0.28 * noise(x, y, 30 + n);
      addStone(stones, left, top, 0.05 + 0.14 * noise(x, y, 40 + n) ** 2, n);
    }
  }
  fill(pen, stones, colour('floor'));
  fill(pen, stones, colour('stone', 0.45));
  stroke(pen, stones, colour('floor-ink', 0.75), 0.028);
}

export function drawChasms(piece: Piece): void {
  const { pen, detailed, pixel } = piece;
  const edge = edgeOf(piece, isOf(piece, 'chasm')).map((loop) => roughened(loop, 0.24));
  const brink = pathOf(edge);
  fill(pen, brink, colour('wall'));
  clipped(pen, brink, () => {
    for (const width of [0.8, 0.58, 0.4, 0.22]) stroke(pen, brink, colour('stone', 0.3), width);
    if (detailed) stroke(pen, hachures(edge, 0.17, 0.36), colour('wall', 0.85), 0.035);
  });
  stroke(pen, brink, colour('wall'), Math.max(0.07, pixel));
}

/** Higher ground is paler, and each ledge has strokes that run down from it. */
export function drawHeights(piece: Piece): void {
  const { pen, field, open, detailed, pixel, isCave } = piece;
  const raised = open.filter((tile) => heightAt(field, tile) > 0);
  const steps = [...new Set(raised.map((tile) => heightAt(field, tile)))].sort();
  const highest = steps.at(-1) ?? 0;
  let ledge = { loops: [] as Loop[], path: new Path2D() };
  // Every step is drawn, even one that no tile here stands at, so that the shade is the same in every piece.
  for (let height = 1; height <= highest; height++) {
    if (height === 1 || steps.includes(height - 1)) {
      const loops = edgeOf(piece, (tile) => heightAt(field, tile) >= height).map((loop) =>
        roughened(loop, 0.16, ({ x, y }) => isCave(x, y)),
      );
      ledge = { loops, path: pathOf(loops) };
    }
    stroke(pen, ledge.path, colour('floor-ink', 0.1), 0.5);
    if (detailed) stroke(pen, hachures(ledge.loops, 0.16, -0.27), colour('floor-ink', 0.6), 0.028);
    fill(pen, ledge.path, colour('floor'));
    fill(pen, ledge.path, `rgb(255 250 232 / ${Math.min(0.8, 0.2 + height * 0.1)})`);
    stroke(pen, ledge.path, colour('floor-ink', 0.85), Math.max(0.05, pixel));
  }
}

/** Labels each raised area with its height, at its bottom right corner. */
export function labelHeights({ pen, field, open, pixel }: Piece): void {
  if (pixel > 1 / 18) return;
  for (const tile of open) {
    const height = heightAt(field, tile);
    const isLevelWith = (x: number, y: number): boolean =>
      heightAt(field, stepped(tile, { x, y })) === height;
    if (
      height === 0 ||
      [isLevelWith(1, 0), isLevelWith(0, 1), isLevelWith(-1, 1), isLevelWith(1, 1)].includes(true)
    )
      continue;
    const at = { x: tile.x + 0.46, y: tile.y + 0.62 };
    drawText(pen, `${height * FEET_PER_TILE} ft`, at, 0.3, colour('floor-ink', 0.8));
  }
}
