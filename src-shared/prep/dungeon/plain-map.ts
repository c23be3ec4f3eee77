/** A map for a key that has none: square rooms in a winding row, with a door between each and the next. */

import type { Door } from '../../grid/battlefield';
import { squareAt, type Rect, type Tile } from '../../grid/geometry';
import { COMPASS, Raster, sideTowards } from '../../grid/raster';
import type { Level, Stair } from '../../model/dungeon';
import { blankLevel, blankRoom } from './blank';

const SIDE = 7;
const GAP = 2;
const PITCH = SIDE + GAP;
const MIDDLE = Math.floor(SIDE / 2);

function plainLevel(name: string, numbers: readonly number[], depth: number, isLast: boolean): Level {
  const columns = Math.ceil(Math.sqrt(numbers.length * 1.4));
  const boxAt = (at: number): Rect => {
    const row = Math.floor(at / columns);
    const column = row % 2 === 0 ? at % columns : columns - 1 - (at % columns);
    return { x: GAP + column * PITCH, y: GAP + row * PITCH, w: SIDE, h: SIDE };
  };
  const width = GAP + columns * PITCH;
  const height = GAP + Math.ceil(numbers.length / columns) * PITCH;
  const raster = new Raster(width, height);
  const doors: Door[] = [];
  for (const [at, number] of numbers.entries()) {
    const box = boxAt(at);
    raster.paint(box, 'floor');
    if (at === 0) continue;
    const before = boxAt(at - 1);
    const isBelow = box.y > before.y;
    const mouth: Tile = isBelow
      ? { x: box.x + MIDDLE, y: box.y - GAP }
      : { x: Math.max(box.x, before.x) - GAP, y: box.y + MIDDLE };
    raster.paint({ ...mouth, w: isBelow ? 1 : GAP, h: isBelow ? GAP : 1 }, 'floor');
    const segment = sideTowards(squareAt(mouth), isBelow ? COMPASS.south : COMPASS.east);
    doors.push({ id: `door${number}`, segment, open: false });
  }

  const end = boxAt(numbers.length - 1);
  const above = depth > 0 ? `down${depth - 1}` : null;
  const stairs: Stair[] = [
    { id: `up${depth}`, at: { x: GAP + 1, y: GAP }, way: 'up', facing: 'north', to: above },
  ];
  const foot = { x: end.x + SIDE - 2, y: end.y + SIDE - 1 };
  if (!isLast)
    stairs.push({ id: `down${depth}`, at: foot, way: 'down', facing: 'south', to: `up${depth + 1}` });
  const level = blankLevel(`level${depth + 1}`, name, width, height);
  return {
    ...level,
    field: { ...level.field, ground: raster.rows, doors },
    rooms: numbers.map((number, at) => blankRoom(`room${number}`, number, [boxAt(at)])),
    stairs,
  };
}

/** No two rooms may have the same number, even on different levels. */
export const plainLevels = (levels: readonly { name: string; numbers: readonly number[] }[]): Level[] =>
  levels.map(({ name, numbers }, depth) => plainLevel(name, numbers, depth, depth === levels.length - 1));
