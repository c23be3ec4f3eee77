import { sum, uniq } from 'es-toolkit';
import { specimenOf } from '../../features/roster/foe-sheet';
import { changedTraits } from '../../features/roster/misfits';
import { readNumber } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { Foe } from '../../model/foe';
import { refuse } from '../../util/refusal';
import { firstFree } from '../../util/text';
import type { Campaign } from '../binder';
import type { NewId } from '../dungeon/dungeons';
import { withChanged } from '../lists';
import { groundOf } from './ground';
import { withEachMember, type Encounter, type FoeGroup, type Member } from './model';
import { arrangementOf, foeOf } from './placing';

export const MOST_FOES = 100;
export const MOST_WAVES = 10;
const LATEST_ROUND = 99;

export const headcountOf = (groups: readonly FoeGroup[]): number =>
  sum(groups.map(({ members }) => members.length));

export const withGroup = (
  encounter: Encounter,
  id: string,
  change: (group: FoeGroup) => FoeGroup,
): Encounter => ({
  ...encounter,
  groups: withChanged(encounter.groups, id, change),
});

/** Makes the room's foes the encounter's own, under the same ids, so that it can change them and leave the dungeon as it is. */
export function withStockTaken(campaign: Campaign, encounter: Encounter): Encounter {
  const { stock } = arrangementOf(campaign, encounter);
  if (!encounter.room || stock.length === 0) return encounter;
  const roomFoes = groundOf(campaign, encounter)?.room?.foes.map(({ id }) => id) ?? [];
  const replaces = uniq([...(encounter.room.replaces ?? []), ...roomFoes]);
  return { ...encounter, room: { ...encounter.room, replaces }, groups: [...stock, ...encounter.groups] };
}

/** Drops the encounter's own versions of the room's foes, so that the dungeon's count again. */
export function withStockReturned(encounter: Encounter): Encounter {
  if (!encounter.room) return encounter;
  const { replaces = [], ...room } = encounter.room;
  return { ...encounter, room, groups: encounter.groups.filter(({ id }) => !replaces.includes(id)) };
}

export const withMember = (
  encounter: Encounter,
  id: string,
  nth: number,
  changes: Partial<Member>,
): Encounter =>
  withGroup(encounter, id, (group) => withEachMember(group, (_, at) => (at === nth ? changes : {})));

/** Newcomers are hidden or surprised as the last one is, and stand near the first. With 0 the group is removed. */
export function withCount(encounter: Encounter, id: string, count: number): Encounter {
  const others = encounter.groups.filter((group) => group.id !== id);
  if (count === 0) return { ...encounter, groups: others };
  if (headcountOf(others) + count > MOST_FOES) refuse(`An encounter holds at most ${MOST_FOES} foes.`);
  return withGroup(encounter, id, (group) => {
    const newcomer = { hidden: false, surprised: false, ...group.members.at(-1), at: null };
    return { ...group, members: Array.from({ length: count }, (_, nth) => group.members[nth] ?? newcomer) };
  });
}

/** Adds foes. They join a group of their kind, where that wave has one. */
export function withFoes(
  encounter: Encounter,
  { id: foe, name }: Foe,
  count: number,
  wave: string | null,
  newId: NewId,
): Encounter {
  const kin = encounter.groups.find((group) => group.foe === foe && group.wave === wave);
  if (kin) return withCount(encounter, kin.id, kin.members.length + count);
  const group = { id: newId(), foe, name, traits: {}, wave, members: [] };
  return withCount({ ...encounter, groups: [...encounter.groups, group] }, group.id, count);
}

/**
 * Overrides a group's traits. An empty trait goes back to the bestiary's, and traits that `add` would refuse are
 * refused.
 */
export const withTraits = (
  campaign: Campaign,
  encounter: Encounter,
  id: string,
  changes: RawFields,
): Encounter =>
  withGroup(encounter, id, (group) => {
    const given = Object.entries(changedTraits(campaign.system, group.traits, changes)).filter(
      ([, text]) => text.trim() !== '',
    );
    const next = { ...group, traits: Object.fromEntries(given) };
    const foe = foeOf(campaign, next) ?? refuse(`${group.name} is no longer in the bestiary.`);
    specimenOf(campaign.system, foe);
    return next;
  });

export function withWave(encounter: Encounter, id: string): Encounter {
  const { waves } = encounter;
  if (waves.length >= MOST_WAVES) refuse(`An encounter has at most ${MOST_WAVES} waves.`);
  // Those who start the fight are the first wave, so the numbers begin at 2.
  const name = firstFree('Wave', (each) => each === 'Wave' || waves.some((wave) => wave.name === each));
  const round = Math.min(LATEST_ROUND, Math.max(1, ...waves.map((wave) => wave.round ?? 0)) + 2);
  return { ...encounter, waves: [...waves, { id, name, round }] };
}

export const withWaveHidden = (encounter: Encounter, id: string, hidden: boolean): Encounter => ({
  ...encounter,
  groups: encounter.groups.map((group) =>
    group.wave === id ? withEachMember(group, () => ({ hidden })) : group,
  ),
});

export const withoutWave = (encounter: Encounter, id: string): Encounter => ({
  ...encounter,
  waves: encounter.waves.filter((wave) => wave.id !== id),
  groups: encounter.groups.filter(({ wave }) => wave !== id),
});

/** An empty round means on cue. */
export const readRound = (text: string): number | null =>
  text.trim() === '' ? null : readNumber('The round', text, 1, LATEST_ROUND);
