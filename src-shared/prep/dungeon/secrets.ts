import type { Battlefield } from '../../field/battlefield';
import {
  DIRECTIONS,
  keyOf,
  stepped,
  tilesOf,
  tileUnder,
  type Segment,
  type Tile,
} from '../../field/geometry';
import { isOpenBetween } from '../../field/sight';
import type { Dungeon, Level } from '../../play/dungeon/model';
import { boundsOfField, isDug, withField, withGround } from './digging';
import { stairsOf } from './levels';
import { middleOf } from './shapes';

const SIDES = DIRECTIONS.filter(({ x, y }) => x === 0 || y === 0);
/** A region this small is a corner that a slanted wall has cut off. */
const SLIVER = 2;

interface Spot extends Tile {
  level: Level;
}

const secretsOf = ({ doors }: Battlefield): Segment[] =>
  doors.filter(({ secret, open }) => secret && !open).map(({ segment }) => segment);

/** The sets of tiles that hang together, through ordinary doors and by stairs, and a way to find each by a tile. */
function regionsOf(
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
      return [
        level,
        {
          field: { ...level.field, walls, doors: [] },
          ends: new Map(ends),
          regions: new Map<number, Spot[]>(),
        },
      ];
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
        for (const next of SIDES.map((by) => ({ ...stepped(spot, by), level: spot.level })))
          if (sheet && !at(next) && isOpenBetween(sheet.field, spot, next)) reach(next);
      }
      all.push(region);
    }
  }
  return { all, at };
}

/** The lowest row of the largest part of a level that hangs together, at its middle. */
export function footOfLargestPart(level: Level): Tile | undefined {
  const { all } = regionsOf({ name: '', notes: '', levels: [level] }, 'no secret door');
  const largest = all.reduce((most, part) => (part.length > most.length ? part : most), []);
  const lowest = largest.reduce((most, { y }) => Math.max(most, y), 0);
  const row = largest.filter(({ y }) => y === lowest).sort((a, b) => a.x - b.x);
  const spot = row[row.length >> 1];
  return spot && { x: spot.x, y: spot.y };
}

/**
 * The tiles of a level that can be reached only through a secret door. The party comes in by stairs that lead up and
 * out, or where there are none, into the largest part.
 */
export function tilesBehindSecrets(dungeon: Dungeon, level: Level): Tile[] {
  if (dungeon.levels.every(({ field }) => secretsOf(field).length === 0)) return [];
  const [wholes, parts] = [regionsOf(dungeon, 'secret doors'), regionsOf(dungeon, 'no secret door')];
  const entered = new Set(
    stairsOf(dungeon)
      .filter(({ stair }) => stair.to === null && stair.way === 'up')
      .map((each) => parts.at({ ...each.stair.at, level: each.level })),
  );
  const hidden = new Set<Spot[] | undefined>();
  for (const whole of wholes.all) {
    const own = [...new Set(whole.flatMap((spot) => [parts.at(spot) ?? []]))].sort(
      (a, b) => b.length - a.length,
    );
    const hasEntrance = own.some((part) => entered.has(part));
    for (const part of hasEntrance ? own.filter((each) => !entered.has(each)) : own.slice(1))
      hidden.add(part);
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

/** A level as players may see it, built from what is allowed. The `withheld` tiles become rock. */
export function forPlayers(level: Level, withheld: readonly Tile[]): Level {
  const gone = new Set(withheld.map(keyOf));
  const isShown = (point: Tile): boolean => !gone.has(keyOf(tileUnder(point)));
  const filled = withGround(level, withheld, 'rock');
  const sidesOf = (segment: Segment): Tile[] => {
    const { x, y } = middleOf(segment);
    return [-0.01, 0.01].map((by) => ({ x: x + by, y: y + by }));
  };
  const isClear = (segment: Segment): boolean => sidesOf(segment).every(isShown);
  const secrets = secretsOf(level.field);
  const { field } = withField(filled, {
    walls: [...level.field.walls, ...secrets].filter(isClear),
    doors: level.field.doors
      .filter(({ segment }) => !secrets.includes(segment) && isClear(segment))
      .map(({ id, segment, open, portcullis }) => ({ id, segment, open, portcullis })),
    scenery: level.field.scenery.filter(({ at }) => isShown(at)),
  });
  const { id, name, dark, caves, underlay } = level;
  const [lights, stairs] = [level.lights.filter(isShown), level.stairs.filter(({ at }) => isShown(at))];
  return { id, name, field, dark, caves, underlay, lights, stairs, rooms: [], traps: [] };
}
