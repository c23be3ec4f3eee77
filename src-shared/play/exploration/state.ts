import type { Fog } from '../../field/fog';
import { refuse } from '../../refusal';
import type { Level } from '../dungeon/model';
import type { LootCounts } from '../loot/model';
import type { PlayState } from '../state';
import type { TrapStatuses } from '../traps/laying';
import type { Fate, LevelCopy, Lifting, Looks, Roused, Scars, Torch, TrapChanges } from './facts';

/** How far the fight that was begun in a room has got. */
export interface FightProgress {
  origin: string;
  spentWaves: readonly string[];
  isWon: boolean;
}

/** What a room or a chest held when the party took it, so that what is added later can still be found. */
export interface TakenLoot {
  counts: LootCounts;
  text: string;
}

/** What has come of the party's time on one level. Rooms and foes go by their ids in the dungeon. */
export interface Memory {
  fog: Fog;
  entered: readonly string[];
  looted: readonly string[];
  taken?: Readonly<Record<string, TakenLoot>>;
  fates: Readonly<Record<string, Fate>>;
  fights?: Readonly<Record<string, FightProgress>>;
  /** As they were when the party last left. */
  scars: Scars | null;
  traps: TrapStatuses;
  trapChanges?: TrapChanges;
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
