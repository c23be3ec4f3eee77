import { groundAt } from '#shared/grid/battlefield';
import {
  DIRECTIONS,
  grown,
  overlaps,
  stepped,
  tilesOf,
  tileUnder,
  type Rect,
  type Tile,
} from '#shared/grid/geometry';
import { isOpenBetween } from '#shared/grid/sight';
import type { Light } from '#shared/model/dungeon';
import { holds } from '#shared/prep/dungeon/shapes';
import { colour, disc, drawAt, fill, fillAndOutline, type Piece } from './pen';

const GLOOM = { red: 12, green: 14, blue: 34, opacity: 0.56 };
const GLOW = 1.5;
const FLAME = new Path2D(
  'M0 -.27Q.04 -.13 .13 -.03A.15 .15 0 1 1 -.14 0Q-.09 -.1 -.07 -.04Q-.08 -.16 0 -.27z',
);

const reachOf = (light: Light): Rect => grown({ ...tileUnder(light), w: 1, h: 1 }, Math.ceil(light.range));

/** Shades one pixel for each tile and stretches that, which gives the dark its soft edge. */
export function drawDark(
  { pen, field, around }: Piece,
  dark: readonly Rect[],
  lights: readonly Light[],
): void {
  const here = dark.filter((rect) => overlaps(rect, around));
  if (here.length === 0) return;
  const near = lights.filter((light) => overlaps(reachOf(light), around));
  const tiles = tilesOf(around);

  function gloomOn(tile: Tile): number {
    if (groundAt(field, tile) === 'rock' || !here.some((rect) => holds(rect, tile))) return 0;
    let gloom = 1;
    for (const light of near) {
      const left = (Math.hypot(tile.x + 0.5 - light.x, tile.y + 0.5 - light.y) / (light.range + 0.5)) ** 3;
      if (left < gloom && isOpenBetween(field, tileUnder(light), tile)) gloom = left;
    }
    return gloom;
  }

  const glooms = tiles.map(gloomOn);
  const gloomAt = ({ x, y }: Tile): number =>
    holds(around, { x, y }) ? (glooms[(y - around.y) * around.w + x - around.x] ?? 0) : 0;
  const image = new ImageData(around.w, around.h);
  tiles.forEach((tile, at) => {
    // Rock takes the shade of the floor beside it, or the foot of every wall would look lit.
    const gloom =
      groundAt(field, tile) === 'rock'
        ? Math.max(...DIRECTIONS.map((by) => gloomAt(stepped(tile, by))))
        : gloomAt(tile);
    image.data.set([GLOOM.red, GLOOM.green, GLOOM.blue, 255 * GLOOM.opacity * gloom], at * 4);
  });
  const shade = new OffscreenCanvas(around.w, around.h);
  shade.getContext('2d')?.putImageData(image, 0, 0);
  pen.drawImage(shade, around.x, around.y, around.w, around.h);
}

export function drawGlow({ pen }: Piece, { x, y }: Light): void {
  const glow = pen.createRadialGradient(x, y, 0, x, y, GLOW);
  glow.addColorStop(0, 'rgb(255 214 120 / 70%)');
  glow.addColorStop(1, 'rgb(255 214 120 / 0%)');
  fill(pen, disc(x, y, GLOW), glow);
}

export function drawFlame({ pen }: Piece, light: Light): void {
  drawAt(pen, light, 0, () => fillAndOutline(pen, FLAME, colour('accent-fill'), 0.035));
}
