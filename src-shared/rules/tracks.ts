/** Tracks are the counters that a game puts on every sheet. This says where they stand, and how much harm they can take. */

import type { Creature } from '../model/creature';
import type { Count, Track } from '../model/resource';
import { commonOf } from './common-sheet';

export type StandingTrack = Track & Count;

const NONE: readonly never[] = [];

/** No counter of the DM's own can have such a name, so the count of a removed track is kept and not shown. */
const STORED = 'track:';

export const storedNameOf = (key: string): string => STORED + key;

export const isOfATrack = ({ name }: Count): boolean => name.startsWith(STORED);

export const tracksOn = (sheet: unknown): readonly Track[] => commonOf(sheet).tracks ?? NONE;

export const isCalled = (track: Track, name: string): boolean =>
  track.name === name.replaceAll(' ', '_') ||
  !!track.formerly?.includes(name) ||
  storedNameOf(track.key) === name;

/** Where a counter stands until it has a count, and after a reset. */
export const startOf = ({ rises, max }: Partial<Track>): number | undefined => (rises ? 0 : max);

/** A count above the maximum stays stored, in case the maximum goes up again. */
export function standingTrack({ counts }: Pick<Creature, 'counts'>, track: Track): StandingTrack {
  const stored = counts?.find(({ name }) => name === storedNameOf(track.key))?.left;
  return Object.assign({ left: Math.min(stored ?? startOf(track) ?? 0, track.max ?? Infinity) }, track);
}

/** Whether a track is part of how its creature fares, as armour or stress is. */
export const isVital = ({ takesFirst, takesTypes, limit }: Partial<Track>): boolean =>
  !!(takesFirst || takesTypes || limit);

/** Whether more of it is worse. To spend such a track is to raise it. */
export const isBurden = (counter: Partial<Track>): boolean => !!counter.rises && isVital(counter);

/** How much harm a track can take before it is used up. */
export const roomIn = ({ rises, max = Infinity, left }: Partial<Track> & Count): number =>
  rises ? max - left : left;

/** A creature whose maximum is 0 has none of the track, and so none to use up. */
export const isUsedUp = (track: StandingTrack): boolean => track.max !== 0 && roomIn(track) <= 0;

export const fells = ({ limit, max }: Partial<Track>): boolean =>
  max !== 0 && (limit === 'down' || limit === 'dead');

export const trackTaking = (sheet: unknown, type: string | undefined): Track | undefined =>
  type === undefined ? undefined : tracksOn(sheet).find(({ takesTypes }) => takesTypes?.includes(type));

/** How much harm of one type a creature can take until it falls, or until more would change nothing. */
export function roomForHarm(creature: Creature, type?: string): number {
  const typed = trackTaking(creature.sheet, type);
  if (typed) return roomIn(standingTrack(creature, typed));
  let room = creature.tempHp;
  for (const track of tracksOn(creature.sheet)) {
    if (!track.takesFirst) continue;
    room += roomIn(standingTrack(creature, track));
    if (fells(track)) return room;
  }
  return room + creature.hp;
}

/** How much harm of one type fells a creature. */
export function harmToFell(creature: Creature, type?: string): number {
  const typed = trackTaking(creature.sheet, type);
  return typed && !fells(typed) ? Infinity : roomForHarm(creature, type);
}
