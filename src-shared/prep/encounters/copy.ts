import {
  roomFightOf,
  type Band,
  type EncounterCopy,
  type Reward,
  type RoomFight,
} from '../../model/encounter';
import type { Campaign } from '../binder';
import { trapsIn } from '../dungeon/key';
import { parcelCopies } from '../parcels';
import { fightsOnLevel } from './encounters';
import { groundOf } from './ground';
import type { Encounter, FoeGroup } from './model';
import { arrangementOf, foeOf } from './placing';

/** The foes of one wave or, with null, those who are there from the start. Any that the bestiary has lost stay away. */
export const bandsIn = (campaign: Campaign, groups: readonly FoeGroup[], wave: string | null): Band[] =>
  groups.flatMap((group) => {
    const foe = group.wave === wave && foeOf(campaign, group);
    if (!foe || group.members.length === 0) return [];
    const { id: origin, name, traits, abilities } = foe;
    return { name, traits, abilities, origin, members: group.members };
  });

export const rewardOf = (campaign: Campaign, { parcels, experience }: Encounter): Reward => ({
  parcels: parcelCopies(campaign, parcels),
  experience,
});

/**
 * A copy of a fight, for play. This writes nothing, so `encounter` may be one that is only being tried. Whatever has
 * been deleted from the bestiary, the dungeons or the parcels is left out.
 */
export function copyOf(campaign: Campaign, encounter: Encounter): EncounterCopy {
  const { level, room } = groundOf(campaign, encounter) ?? {};
  const { groups, stock, partyAt } = arrangementOf(campaign, encounter);

  const inRoom = level && room && { bands: bandsIn(campaign, stock, null), traps: trapsIn(level, room) };
  return {
    origin: encounter.id,
    name: encounter.name,
    field: level?.field ?? null,
    traps: level ? encounter.traps : [],
    partyAt,
    ...(encounter.room && inRoom && { room: { ...encounter.room, stock: inRoom } }),
    bands: bandsIn(campaign, groups, null),
    waves: encounter.waves.map((wave) => ({ ...wave, bands: bandsIn(campaign, groups, wave.id) })),
    partySurprised: encounter.partySurprised ?? (room?.surprised === 'party' ? { but: [] } : null),
    reward: rewardOf(campaign, encounter),
  };
}

/** The fights that are prepared for the rooms of a level. */
export const roomFightsOn = (campaign: Campaign, dungeon: string, level: string): RoomFight[] =>
  fightsOnLevel(campaign, dungeon, level).flatMap(
    (encounter) => roomFightOf(copyOf(campaign, encounter)) ?? [],
  );
