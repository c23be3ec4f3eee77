import type { Tile } from '../../field/geometry';
import type { Dungeon, Level, Stair } from '../../play/dungeon/model';
import { entranceOf } from '../../play/exploration/visits';
import { regionsOf, secretsOf } from './regions';

const alone = (level: Level): Dungeon => ({ name: '', notes: '', levels: [level] });

/** The lowest row of the largest part of a level that hangs together, at its middle. */
function footOfLargestPart(level: Level): Tile | undefined {
  const { all } = regionsOf(alone(level), 'no secret door');
  const largest = all.reduce((most, part) => (part.length > most.length ? part : most), []);
  const lowest = largest.reduce((most, { y }) => Math.max(most, y), 0);
  const row = largest.filter(({ y }) => y === lowest).sort((a, b) => a.x - b.x);
  const spot = row[row.length >> 1];
  return spot && { x: spot.x, y: spot.y };
}

/** Stairs down that a secret door parts from the first room lead deeper, though no level has been drawn for them yet. */
function secretStairsDown(level: Level): Stair[] {
  const down = level.stairs.filter(({ way, to }) => way === 'down' && to === null);
  const first = level.rooms.length > 0 && entranceOf({ ...level, stairs: [] });
  if (down.length === 0 || !first || secretsOf(level.field).length === 0) return [];
  const wholes = regionsOf(alone(level), 'secret doors');
  const parts = regionsOf(alone(level), 'no secret door');
  const isJoined = ({ at }: typeof parts, stair: Stair): boolean =>
    at({ ...stair.at, level }) === at({ ...first, level });
  return down.filter((stair) => isJoined(wholes, stair) && !isJoined(parts, stair));
}

/** Where a party comes into a level. Play starts here, and so does the map that is exported for players. */
export function wayInto(level: Level): Tile | undefined {
  const deeper = secretStairsDown(level);
  const stairs = level.stairs.filter(
    (stair) => (stair.to === null || stair.way === 'up') && !deeper.includes(stair),
  );
  // A map with no stairs and no rooms, as most that are imported, may have corners that walls cut off.
  return stairs.length + level.rooms.length === 0
    ? footOfLargestPart(level)
    : entranceOf({ ...level, stairs });
}
