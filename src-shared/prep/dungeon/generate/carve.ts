import type { Door, Ground } from '../../../grid/battlefield';
import { grown, keyOf, squareAt, stepped, tilesOf, touches, type Tile } from '../../../grid/geometry';
import { COMPASS, Raster, reversed, sideTowards } from '../../../grid/raster';
import type { Level } from '../../../model/dungeon';
import type { Chance } from '../../chance';
import { blankLevel, blankRoom } from '../blank';
import type { NewId } from '../dungeons';
import { boundsOf, rectsOver, shiftBy } from '../shapes';
import { doorsFor } from './doors';
import type { Corridor, Layout, Mouth, RoomPlan } from './layout';
import type { Theme } from './theme';

const MARGIN = 2;

/** The tiles from a passage's mouth inward, as far as the room's own floor. */
function throatOf({ cell, at, outward }: Mouth): Tile[] {
  const floor = new Set(cell.tiles.map(keyOf));
  const throat: Tile[] = [];
  const inward = reversed(outward);
  for (let tile = stepped(at, inward); !floor.has(keyOf(tile)); tile = stepped(tile, inward))
    throat.push(tile);
  return throat;
}

/** The tiles by which each passage is widened. They keep clear of rooms and of each other, so doors still close. */
function vergesOf({ cells, passages }: Layout, theme: Theme, chance: Chance): Tile[] {
  if (theme.passages === 'narrow') return [];
  const owners = new Map(passages.flatMap((passage) => passage.path.map((tile) => [keyOf(tile), passage])));
  const isFree = (tile: Tile, passage: Corridor): boolean =>
    !owners.has(keyOf(tile)) &&
    !cells.some(({ box }) => touches(box, squareAt(tile))) &&
    tilesOf(grown(squareAt(tile), 1)).every((near) => (owners.get(keyOf(near)) ?? passage) === passage);
  const verges: Tile[] = [];
  for (const passage of passages.filter(({ path }) => path.length > 3)) {
    for (const at of passage.path.slice(1, -1)) {
      const { east, south, west, north } = COMPASS;
      const sides = theme.passages === 'broad' ? [east, south] : [east, south, west, north];
      for (const tile of sides.map((by) => stepped(at, by))) {
        if (!isFree(tile, passage) || (theme.passages === 'winding' && chance.percent(45))) continue;
        owners.set(keyOf(tile), passage);
        verges.push(tile);
      }
    }
  }
  return verges;
}

/** A level with its rooms, passages and doors, and nothing in them. Its rooms are in the order of the layout's. */
export function carve(
  layout: Layout,
  theme: Theme,
  firstNumber: number,
  chance: Chance,
  newId: NewId,
): Level {
  const { cells, passages } = layout;
  const paths = passages.flatMap(({ path }) => path);
  const verges = vergesOf(layout, theme, chance);
  const bounds = grown(
    boundsOf([...cells.map(({ box }) => box), ...[...paths, ...verges].map((tile) => squareAt(tile))]),
    MARGIN,
  );
  const placed = shiftBy(reversed(bounds));
  const raster = new Raster(bounds.w, bounds.h);
  const dig = (tiles: readonly Tile[], ground: Ground): void =>
    tiles.forEach((tile) => raster.paint(squareAt(placed(tile)), ground));
  const mouths = passages.flatMap(({ ends }) => ends);
  const floorOf = (cell: RoomPlan): Tile[] => [
    ...cell.tiles,
    ...mouths.filter((mouth) => mouth.cell === cell).flatMap(throatOf),
  ];

  dig([...cells.flatMap(floorOf), ...paths, ...verges], 'floor');
  const channels = theme.passages === 'channel' ? passages.flatMap(({ path }) => path.slice(1, -1)) : [];
  dig(channels, 'water');

  const rooms = cells.map((cell, at) =>
    blankRoom(newId(), firstNumber + at, rectsOver(floorOf(cell).map(placed))),
  );
  const doors = doorsFor(layout, theme, firstNumber, chance).map(([{ at, outward }, build]): Door => ({
    id: newId(),
    segment: sideTowards(squareAt(placed(at)), reversed(outward)),
    open: false,
    ...build,
  }));
  const level = blankLevel(newId(), '', bounds.w, bounds.h);
  return {
    ...level,
    field: { ...level.field, ground: raster.rows, doors },
    ...(theme.passages === 'winding' && { caves: [{ ...bounds, x: 0, y: 0 }] }),
    rooms,
  };
}
