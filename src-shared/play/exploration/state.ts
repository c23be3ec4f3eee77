import type { Fog } from '../../field/fog';
import { refuse } from '../../refusal';
import type { Level } from '../dungeon/model';
import type { PlayState } from '../state';
import type { TrapStatuses } from '../traps/laying';
import type { Fate, LevelCopy, Lifting, Looks, Roused, Scars, Torch } from './facts';

/** What has come of the party's time on one level. Rooms and foes go by their ids in the dungeon. */
export interface Memory {
  fog: Fog;
  entered: readonly string[];
  looted: readonly string[];
  fates: Readonly<Record<string, Fate>>;
  /** As they were when the party last left. */
  scars: Scars | null;
  traps: TrapStatuses;
  looks?: Looks;
  /** Format 1 recorded no looks, so a level that it left is kept as it then stood, until the party leaves it again. */
  asLeft?: Level;
}

/** The level that the party is on. `level` stays as it was copied, and `state.field` is what has become of it. */
export interface Visit extends LevelCopy {
  memory: Memory;
  /** The room that the party last walked or looked into, until it is out in the passages again. */
  room: string | null;
  roused: readonly Roused[];
}

export interface Exploration {
  visit: Visit | null;
  /** Of the levels that the party has left, by `memoryKey`. */
  memories: Readonly<Record<string, Memory>>;
  /** Heroes who are not named come last. */
  order: readonly string[];
  torch: Torch;
  lifting: Lifting;
}

export const USUAL_TORCH_RANGE = 6;

export const UNEXPLORED: Exploration = {
  visit: null,
  memories: {},
  order: [],
  torch: { range: USUAL_TORCH_RANGE, bearer: null },
  lifting: 'sight',
};

export const NO_MEMORY: Memory = { fog: [], entered: [], looted: [], fates: {}, scars: null, traps: {} };

export const memoryKey = (dungeon: string, level: string): string => `${dungeon} ${level}`;

export const visitOf = ({ exploration }: PlayState): Visit =>
  exploration.visit ?? refuse('The party is not in a dungeon. Take it into one from the Dungeons screen.');
