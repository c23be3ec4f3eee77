import type { Ground } from '../../../grid/battlefield';
import type { NumberRange } from '../../chance';
import type { Pattern } from './arrangements';
import type { Outline } from './outlines';

/**
 * Something in a room, and the sentence that tells of it. In `says`, {N} is how many were placed, {where} is where
 * they went, and {one|many} agrees with their number.
 */
export type Feature = { arranged: Pattern; count: NumberRange; says: string; note?: string } & (
  { thing: string } | { ground: Terrain }
);

type Terrain = Exclude<Ground, 'floor' | 'rock'> | 'ledge';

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
  shapes: readonly Outline[];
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

export const things = (thing: string, arranged: Pattern, count: NumberRange, says: string): Feature => ({
  thing,
  arranged,
  count,
  says,
});

export const one = (thing: string, arranged: Pattern, says: string): Feature =>
  things(thing, arranged, [1, 1], says);

/** Makes a builder of one kind of ground, to which a theme gives its sentence. */
const terrain =
  (ground: Terrain, arranged: Pattern, count: NumberRange, note?: string) =>
  (says: string): Feature => ({ ground, arranged, count, says, note });

export const rough = terrain('difficult', 'patch', [4, 9]);
export const pool = terrain('water', 'patch', [6, 12]);
export const stream = terrain('water', 'across', [99, 99]);
export const rift = terrain('chasm', 'across', [4, 9], 'The drop is 20 ft. There is a way round it on foot.');
export const ledge = terrain('ledge', 'nook', [4, 6], 'The raised ground stands 5 ft above the floor.');

export const chamber = (name: string, opening: string, ...features: Feature[]): Chamber => ({
  name,
  opening,
  features,
});

export const unlit = (...parts: Parameters<typeof chamber>): Chamber => ({
  ...chamber(...parts),
  dark: true,
});
