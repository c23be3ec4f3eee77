import { dequal } from 'dequal';
import { uniq } from 'es-toolkit';
import { entranceOf } from '../../features/exploration/entrance';
import { foesOf, trapsOf } from '../../features/rooms/room-foes';
import type { Dungeon, Level, Stair } from '../../model/dungeon';
import type { Visit } from '../../model/exploration';
import type { LevelCopy } from '../../model/level';
import type { CommandOf } from '../../rules/registered';
import { refuse } from '../../util/refusal';
import { bestiaryOf } from '../bestiary';
import type { Campaign } from '../binder';
import { dungeonOf } from '../dungeon/dungeons';
import { parcelIdsOn } from '../dungeon/key';
import { wayInto } from '../dungeon/way-in';
import { parcelCopies } from '../parcels';
import { wanderingCopy } from '../wandering';
import { roomFightsOn } from './copy';

/** A copy of a level, for play. Undefined where the dungeon has no such level, or has been deleted. */
export function copyOf(
  campaign: Campaign,
  id: string,
  isWanted: (level: Level) => boolean,
): LevelCopy | undefined {
  const dungeon = dungeonOf(campaign, id);
  const level = dungeon?.levels.find(isWanted);
  if (!dungeon || !level) return undefined;
  const named = uniq(level.rooms.flatMap(({ foes }) => foes.map(({ foe }) => foe)));
  const foes = named.flatMap((foe) => bestiaryOf(campaign).get(foe) ?? []);
  const parcels = parcelCopies(campaign, parcelIdsOn(level));
  const fights = roomFightsOn(campaign, id, level.id);
  const wandering = wanderingCopy(campaign, dungeon);
  return {
    dungeon: { id, name: dungeon.name },
    level,
    foes,
    ...(parcels.length > 0 && { parcels }),
    ...(fights.length > 0 && { fights }),
    ...(wandering && { wandering }),
  };
}

/** A dungeon as a party would first find it, with the foes and traps of its rooms' fights among its own. */
export const asStocked = (campaign: Campaign, id: string, dungeon: Dungeon): Dungeon => ({
  ...dungeon,
  levels: dungeon.levels.map((level) => {
    const copy = copyOf(campaign, id, (each) => each.id === level.id);
    if (!copy?.fights) return level;
    const rooms = level.rooms.map((room) => ({ ...room, foes: foesOf(copy, room) }));
    return { ...level, rooms, traps: trapsOf(copy) };
  }),
});

/** The party's level as it now stands in prep. */
export const latestCopyOf = (
  campaign: Campaign,
  { dungeon, level }: Pick<Visit, 'dungeon' | 'level'>,
): LevelCopy | undefined => copyOf(campaign, dungeon.id, ({ id }) => id === level.id);

/** The command names a tile only where the party would otherwise come in at another. */
export function entering(copy: LevelCopy | undefined, dungeon?: Dungeon): CommandOf<'enter'> {
  const at = copy && wayInto(copy.level, dungeon);
  const isUsual = !at || dequal(at, entranceOf(copy.level));
  return { type: 'enter', copy, ...(!isUsual && { at }) };
}

export function takingStairs(
  campaign: Campaign,
  { dungeon }: Visit,
  stair: Stair,
): CommandOf<'enter' | 'leave'> {
  if (stair.to === null) return { type: 'leave' };
  const copy =
    copyOf(campaign, dungeon.id, ({ stairs }) => stairs.some(({ id }) => id === stair.to)) ??
    refuse('The other end of these stairs has been deleted from the dungeon.');
  return { type: 'enter', copy, stair: stair.id };
}
