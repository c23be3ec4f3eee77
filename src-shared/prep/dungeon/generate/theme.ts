import type { Ground } from '../../../grid/battlefield';
import type { NumberRange } from '../../chance';
import type { Arrangement } from './arrangements';
import type { Shape } from './outlines';

/**
 * Something in a room, and the sentence that tells of it. In `says`, {N} is how many were placed, {where} is where
 * they went, and {one|many} agrees with their number.
 */
export type Feature = { arranged: Arrangement; count: NumberRange; says: string; note?: string } & (
  { thing: string } | { ground: Exclude<Ground, 'floor' | 'rock'> | 'ledge' }
);

export interface Chamber {
  name: string;
  opening: string;
  /** The first is a thing, so that no room is bare. */
  features: readonly Feature[];
  dark?: true;
}

export interface Theme {
  label: string;
  help: string;
  /** The bestiary's tag for the foes that live here. */
  tag: string;
  /** A dungeon's name is one of each. */
  names: readonly [readonly string[], readonly string[]];
  histories: readonly string[];
  shapes: readonly Shape[];
  side: NumberRange;
  /** The rock between a room and the next. */
  gap: NumberRange;
  passages: 'narrow' | 'broad' | 'winding' | 'channel';
  /** The share of ways in that have a door, in percent. */
  doors: number;
  entrance: Chamber;
  chambers: readonly Chamber[];
  lairs: readonly Chamber[];
  vaults: readonly Chamber[];
  /** Any room may have one of these, which shapes a fight in it. */
  obstacles: readonly Feature[];
  airs: readonly string[];
  trinkets: readonly string[];
}

export const things = (thing: string, arranged: Arrangement, count: NumberRange, says: string): Feature => ({
  thing,
  arranged,
  count,
  says,
});

export const one = (thing: string, arranged: Arrangement, says: string): Feature =>
  things(thing, arranged, [1, 1], says);

export const rough = (says: string): Feature => ({
  ground: 'difficult',
  arranged: 'patch',
  count: [4, 9],
  says,
});

export const pool = (says: string): Feature => ({ ground: 'water', arranged: 'patch', count: [6, 12], says });

export const stream = (says: string): Feature => ({
  ground: 'water',
  arranged: 'across',
  count: [99, 99],
  says,
});

export const rift = (says: string): Feature => ({
  ground: 'chasm',
  arranged: 'across',
  count: [4, 9],
  says,
  note: 'The drop is 20 ft. There is a way round it on foot.',
});

export const ledge = (says: string): Feature => ({
  ground: 'ledge',
  arranged: 'nook',
  count: [4, 6],
  says,
  note: 'The raised ground stands 5 ft above the floor.',
});

export const chamber = (name: string, opening: string, ...features: Feature[]): Chamber => ({
  name,
  opening,
  features,
});

export const unlit = (...parts: Parameters<typeof chamber>): Chamber => ({
  ...chamber(...parts),
  dark: true,
});
