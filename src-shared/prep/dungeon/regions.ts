import { passesForWall, type Battlefield } from '../../grid/battlefield';
import { keyOf, stepped, tilesOf, type Segment, type Tile } from '../../grid/geometry';
import { STRAIGHT } from '../../grid/raster';
import { isOpenBetween } from '../../grid/sight';
import type { Dungeon, Level } from '../../model/dungeon';
import { boundsOfField, isDug } from './digging';
import { stairsOf } from './levels';

export interface Spot extends Tile {
  level: Level;
}

export const alone = (level: Level): Dungeon => ({ name: '', notes: '', levels: [level] });

export const secretsOf = ({ doors }: Battlefield): Segment[] =>
  doors.filter(passesForWall).map(({ segment }) => segment);

/** The sets of tiles that hang together, through ordinary doors and by stairs, and a way to find each by a tile. */
export function regionsOf(
  dungeon: Dungeon,
  through: 'secret doors' | 'no secret door',
): { all: Spot[][]; at(spot: Spot): Spot[] | undefined } {
  const stairs = stairsOf(dungeon);
  const sheets = new Map(
    dungeon.levels.map((level) => {
      const walls = [...level.field.walls, ...(through === 'secret doors' ? [] : secretsOf(level.field))];
      const ends = level.stairs.flatMap(({ at, to }) =>
        stairs
          .filter(({ stair }) => stair.id === to)
          .map((end) => [keyOf(at), { ...end.stair.at, level: end.level }] as const),
      );
      const field = { ...level.field, walls, doors: [] };
      return [level, { field, ends: new Map(ends), regions: new Map<number, Spot[]>() }];
    }),
  );
  const at = (spot: Spot): Spot[] | undefined => sheets.get(spot.level)?.regions.get(keyOf(spot));
  const all: Spot[][] = [];
  for (const level of dungeon.levels) {
    for (const tile of tilesOf(boundsOfField(level.field))) {
      if (!isDug(level, tile) || at({ ...tile, level })) continue;
      const region: Spot[] = [];
      const reach = (spot: Spot): void =>
        void (sheets.get(spot.level)?.regions.set(keyOf(spot), region), region.push(spot));
      reach({ ...tile, level });
      for (const spot of region) {
        const sheet = sheets.get(spot.level);
        const end = sheet?.ends.get(keyOf(spot));
        if (end && !at(end)) reach(end);
        for (const next of STRAIGHT.map((by) => ({ ...stepped(spot, by), level: spot.level })))
          if (sheet && !at(next) && isOpenBetween(sheet.field, spot, next)) reach(next);
      }
      all.push(region);
    }
  }
  return { all, at };
}
