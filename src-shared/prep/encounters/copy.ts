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
import { encountersOf } from './encounters';
import { groundOf } from './ground';
import type { Encounter, Group } from './model';
import { arrangementOf, foeOf } from './placing';

/** Foes that are gone from the bestiary stay away. */
export const bandsOf = (campaign: Campaign, groups: readonly Group[]): Band[] =>
  groups.flatMap((group) => {
    const foe = foeOf(campaign, group);
    if (!foe || group.members.length === 0) return [];
    const { id: origin, name, traits, abilities } = foe;
    return { name, traits, abilities, origin, members: group.members };
  });

export const rewardOf = (campaign: Campaign, { parcels, experience }: Encounter): Reward => ({
  parcels: parcelCopies(campaign, parcels),
  experience,
});

/**
 * What play would take of a fight now. It writes nothing, so `encounter` may be one that is only being tried. What has
 * been deleted from the bestiary, the dungeons or the parcels is left out.
 */
export function copyOf(campaign: Campaign, encounter: Encounter): EncounterCopy {
  const { level, room } = groundOf(campaign, encounter) ?? {};
  const { groups, stock, partyAt } = arrangementOf(campaign, encounter);
  const bandsIn = (wave: string | null): Band[] =>
    bandsOf(
      campaign,
      groups.filter((group) => group.wave === wave),
    );
  return {
    origin: encounter.id,
    name: encounter.name,
    field: level?.field ?? null,
    traps: level ? encounter.traps : [],
    partyAt,
    ...(encounter.room &&
      level &&
      room && {
        room: { ...encounter.room, stock: { bands: bandsOf(campaign, stock), traps: trapsIn(level, room) } },
      }),
    bands: bandsIn(null),
    waves: encounter.waves.map((wave) => ({ ...wave, bands: bandsIn(wave.id) })),
    partySurprised: encounter.partySurprised ?? (room?.surprised === 'party' ? { but: [] } : null),
    reward: rewardOf(campaign, encounter),
  };
}

/** The fights that are prepared for the rooms of a level. */
export const roomFightsOn = (campaign: Campaign, dungeon: string, level: string): RoomFight[] =>
  encountersOf(campaign)
    .all.filter(({ kind, room }) => kind === 'fight' && room?.dungeon === dungeon && room.level === level)
    .flatMap((encounter) => roomFightOf(copyOf(campaign, encounter)) ?? []);
