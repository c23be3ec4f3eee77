import { uniq } from 'es-toolkit';
import { sidesOf } from '../../features/exploration/doorways';
import { passesForWall } from '../../grid/battlefield';
import { DIRECTIONS, keyOf, stepped, tilesOf, tileUnder, type Tile } from '../../grid/geometry';
import type { Dungeon, Level } from '../../model/dungeon';
import { isBeside, seenWalls } from '../../views/walls';
import { boundsOfField, isDug, withField, withGround } from './digging';
import { alone, regionsOf, secretsOf, type Spot } from './regions';
import { wayInto } from './way-in';

/** A region this small is a corner that a slanted wall has cut off. */
const SLIVER = 2;

/**
 * The tiles of a level that the party can reach only through a secret door, from where play starts it. Another way in
 * from outside does not count, since it may itself be the secret. An area that is not joined to that start at all is
 * entered at the start of its own level, or else in its largest part.
 */
export function tilesBehindSecrets(dungeon: Dungeon, level: Level): Tile[] {
  if (dungeon.levels.every(({ field }) => secretsOf(field).length === 0)) return [];
  const wholes = regionsOf(dungeon, 'secret doors');
  const parts = regionsOf(dungeon, 'no secret door');
  const starts = dungeon.levels.flatMap((each) => {
    const start = wayInto(each, dungeon);
    return start ? [parts.at({ ...start, level: each })] : [];
  });
  const hidden = new Set<Spot[] | undefined>();
  for (const whole of wholes.all) {
    const own = uniq(whole.map((spot) => parts.at(spot) ?? [])).sort((a, b) => b.length - a.length);
    const entered = starts.find((part) => part && own.includes(part)) ?? own[0];
    for (const part of own) if (part !== entered) hidden.add(part);
  }
  const slivers = parts.all.filter((part) => {
    if (part.length > SLIVER) return false;
    const beside = part
      .flatMap((spot) => DIRECTIONS.map((by) => parts.at({ ...stepped(spot, by), level: spot.level }) ?? []))
      .filter((other) => other.length > SLIVER);
    return beside.length > 0 && beside.every((other) => hidden.has(other));
  });
  return parts.all
    .filter((part) => hidden.has(part) || slivers.includes(part))
    .flatMap((part) => part.filter((spot) => spot.level === level).map(({ x, y }) => ({ x, y })));
}

/**
 * The tiles of a level's picture to paint over. A hole in the shape of a secret room would give that room away, so where
 * there is one, all that the party cannot walk in is painted alike: rock, and whatever is walled off and has no way in.
 */
export function tilesToBlot(level: Level, withheld: readonly Tile[]): Tile[] {
  if (!level.underlay || withheld.length === 0) return [];
  const shown = forPlayers(level, withheld);
  const parts = regionsOf(alone(shown), 'no secret door');
  const stairTiles = shown.stairs.map(({ at }) => at);
  const sceneRollsIn = [wayInto(level) ?? [], stairTiles, shown.field.doors.flatMap(sidesOf)].flat();
  const entered = new Set(sceneRollsIn.map((tile) => parts.at({ ...tile, level: shown })));
  const isWalkedIn = (tile: Tile): boolean => {
    const part = parts.at({ ...tile, level: shown });
    return part !== undefined && entered.has(part);
  };
  return tilesOf(boundsOfField(level.field)).filter((tile) => !isWalkedIn(tile));
}

/** A level as players may see it, built from what is allowed. The `withheld` tiles become rock. */
export function forPlayers(level: Level, withheld: readonly Tile[]): Level {
  const filled = withGround(level, withheld, 'rock');
  const gone = new Set(withheld.map(keyOf));
  const isShown = (tile: Tile): boolean => isDug(filled, tile);
  // A sconce may be set in the rock itself, and then belongs to the floor beside it.
  const isInView = (tile: Tile): boolean =>
    isShown(tile) || (!gone.has(keyOf(tile)) && DIRECTIONS.some((by) => isShown(stepped(tile, by))));
  const { field } = withField(filled, {
    // Joined end to end, so that no seam in a Universal VTT file marks a secret door.
    walls: seenWalls(level.field.walls, secretsOf(level.field), isShown),
    doors: level.field.doors
      .filter((door) => !passesForWall(door) && isBeside(door.segment, isShown))
      .map(({ id, segment, open, portcullis }) => ({ id, segment, open, portcullis })),
    scenery: level.field.scenery.filter(({ at }) => isShown(at)),
  });
  const { id, name, dark, caves, underlay } = level;
  const lights = level.lights.filter((light) => isInView(tileUnder(light)));
  const stairs = level.stairs.filter(({ at }) => isShown(at));
  return { id, name, field, dark, caves, underlay, lights, stairs, rooms: [], traps: [] };
}
