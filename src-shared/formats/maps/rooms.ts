import {
  centreOf,
  keyOf,
  squareAt,
  stepped,
  tilesOf,
  tileUnder,
  type Rect,
  type Tile,
} from '../../grid/geometry';
import { reversed, STRAIGHT, type Raster } from '../../grid/raster';
import { holds } from '../../prep/dungeon/shapes';

export const MOST_ROOMS = 5000;
const HALL_TILES = 150;

/** How far a regular polygon with a corner at the top reaches at an angle, where its corners reach 1. */
export const polygonOf =
  (sides: number) =>
  (angle: number): number => {
    const wedge = (2 * Math.PI) / sides;
    const turned = (angle + 2.5 * Math.PI) % wedge;
    return Math.cos(wedge / 2) / Math.cos(turned - wedge / 2);
  };

/** Turns the rest of a room's box back to rock, but for a way from each opening to its `shape`. Gives what is left. */
export function cutToShape(raster: Raster, box: Rect, shape: readonly Tile[]): Tile[] {
  const inShape = new Set(shape.map(keyOf));
  const kept = new Set(inShape);
  const middle = tileUnder(centreOf(box));
  const tiles = tilesOf(box);
  for (const start of tiles) {
    for (const outward of STRAIGHT) {
      const outside = stepped(start, outward);
      if (holds(box, outside) || !raster.isOpen(outside)) continue;
      for (let tile = start; !inShape.has(keyOf(tile));) {
        kept.add(keyOf(tile));
        const way = { x: Math.sign(middle.x - tile.x), y: Math.sign(middle.y - tile.y) };
        if (way.x === 0 && way.y === 0) break;
        tile = stepped(tile, (outward.x === 0 ? way.y : way.x) === 0 ? way : reversed(outward));
      }
    }
  }
  for (const tile of tiles) if (!kept.has(keyOf(tile))) raster.paint(squareAt(tile), 'rock');
  return tiles.filter((tile) => kept.has(keyOf(tile)));
}

/** A room's name says nothing of what is in it, since the players may hear the name. */
export const plainName = (tiles: number, isRound: boolean): string =>
  isRound ? 'Round room' : tiles >= HALL_TILES ? 'Hall' : 'Room';
