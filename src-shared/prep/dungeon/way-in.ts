import { maxBy } from 'es-toolkit';
import { entranceOf } from '../../features/exploration/entrance';
import type { Tile } from '../../grid/geometry';
import type { Dungeon, Level, Stair } from '../../model/dungeon';
import { alone, regionsOf, secretsOf } from './regions';

/** The lowest row of the largest part of a level that hangs together, at its middle. */
function footOfLargestPart(level: Level): Tile | undefined {
  const { all } = regionsOf(alone(level), 'no secret door');
  const largest = maxBy(all, ({ length }) => length) ?? [];
  const lowest = largest.reduce((most, { y }) => Math.max(most, y), 0);
  const row = largest.filter(({ y }) => y === lowest).sort((a, b) => a.x - b.x);
  const spot = row[row.length >> 1];
  return spot && { x: spot.x, y: spot.y };
}

/** Stairs to the outside that a secret door parts from the first room are a secret way, where there are others. */
function withoutSecretWays(level: Level): Stair[] {
  const outer = level.stairs.filter(({ to }) => to === null);
  const first = level.rooms.length > 0 && entranceOf({ ...level, stairs: [] });
  if (outer.length < 2 || !first || secretsOf(level.field).length === 0) return level.stairs;
  const parts = regionsOf(alone(level), 'no secret door');
  const wholes = regionsOf(alone(level), 'secret doors');
  const isJoined = ({ at }: typeof parts, stair: Stair): boolean =>
    at({ ...stair.at, level }) === at({ ...first, level });
  const secret = outer.filter((stair) => isJoined(wholes, stair) && !isJoined(parts, stair));
  return secret.length < outer.length
    ? level.stairs.filter((stair) => !secret.includes(stair))
    : level.stairs;
}

/** Where a party comes into a level. Play starts here, and so does the map that is exported for players. */
export function wayInto(level: Level, dungeon?: Dungeon): Tile | undefined {
  if (level.stairs.some(({ entrance }) => entrance)) return entranceOf(level);
  const open = withoutSecretWays(level);
  // A first level with stairs up to another is the foot of a tower, whose way in may well be from below.
  const isTower = dungeon?.levels[0] === level && open.some(({ way, to }) => way === 'up' && to !== null);
  const stairs = isTower
    ? open.flatMap((stair): Stair[] => (stair.to === null ? [{ ...stair, way: 'up' }] : []))
    : open.filter(({ way, to }) => way === 'up' || to === null);
  // A map with no stairs and no rooms, as most that are imported, may have corners that walls cut off.
  return stairs.length + level.rooms.length === 0
    ? footOfLargestPart(level)
    : entranceOf({ ...level, stairs });
}
