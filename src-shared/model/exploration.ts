import type { Fog } from '../grid/fog';
import type { Level } from './dungeon';
import type { RoomFight } from './encounter';
import type { FoeStatus, FogMode, LevelChanges, LevelCopy, Looks, Roused, Torch, TrapChanges } from './level';
import type { LootCounts } from './parcel';
import type { TrapStatuses } from './trap';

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

/** The outcome of the party's time on one level. Rooms and foes are keyed by their ids in the dungeon. */
export interface Memory {
  fog: Fog;
  entered: readonly string[];
  looted: readonly string[];
  taken?: Readonly<Record<string, TakenLoot>>;
  foeStatuses: Readonly<Record<string, FoeStatus>>;
  fights?: Readonly<Record<string, FightProgress>>;
  /** The changes to the level when the party last left it. */
  levelChanges: LevelChanges | null;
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
  /** The memory of each level that the party has left, by `memoryKey`. */
  memories: Readonly<Record<string, Memory>>;
  /** The marching order. Heroes who are not in it come last. */
  order: readonly string[];
  torch: Torch;
  fogMode: FogMode;
}

export const USUAL_TORCH_RANGE = 6;

export const UNEXPLORED: Exploration = {
  visit: null,
  memories: {},
  order: [],
  torch: { range: USUAL_TORCH_RANGE, bearer: null },
  fogMode: 'sight',
};

export const NO_MEMORY: Memory = {
  fog: [],
  entered: [],
  looted: [],
  foeStatuses: {},
  levelChanges: null,
  traps: {},
};

export const memoryKey = (dungeon: string, level: string): string => `${dungeon} ${level}`;

/** Marks a wave of a room's fight as spent, so that it does not come again if the party flees and returns. */
export function withWaveRemembered(visit: Visit, wave: string): Visit {
  const { memory, fights = [] } = visit;
  const isSource = ({ room, origin, waves }: RoomFight): boolean =>
    memory.fights?.[room]?.origin === origin && waves.some(({ id }) => id === wave);
  const room = fights.find(isSource)?.room;
  if (room === undefined) return visit;
  return withProgress(visit, room, ({ spentWaves }) => ({ spentWaves: [...spentWaves, wave] }));
}

export function withProgress(
  visit: Visit,
  room: string,
  change: (old: FightProgress) => Partial<FightProgress>,
): Visit {
  const { memory } = visit;
  const old = memory.fights?.[room];
  return old
    ? { ...visit, memory: { ...memory, fights: { ...memory.fights, [room]: { ...old, ...change(old) } } } }
    : visit;
}
