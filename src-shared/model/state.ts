/** The state of play, which facts are folded into. This folder holds its schemas and plain readers, and no rule. */

import { z } from 'zod';
import type { Values } from '../forms/values';
import type { Battlefield } from '../grid/battlefield';
import type { Tile } from '../grid/geometry';
import { refuse } from '../util/refusal';
import type { Creature, Side } from './creature';
import type { HeldReward, Running } from './encounter';
import { UNEXPLORED, type Exploration, type Visit } from './exploration';
import { freshFight, type Fight } from './fight';
import type { LooseItem } from './item';
import type { Scene } from './scene';
import type { Offered, Spoils } from './spoils';
import { FIRST_MORNING } from './time';
import type { LaidTrap } from './trap';

export const diceHabitSchema = z.enum(['typed', 'rolled']);
export type DiceHabit = z.infer<typeof diceHabitSchema>;

export const rollSummarySchema = z.object({
  total: z.int(),
  success: z.boolean().nullable(),
  margin: z.int().nullable(),
});
export type RollSummary = z.infer<typeof rollSummarySchema>;

export interface PlayState<Sheet = unknown> {
  house: Values;
  diceHabits: Readonly<Record<Side, DiceHabit>>;
  creatures: readonly Creature<Sheet>[];
  /** The heroes who are not here tonight. */
  away: readonly Creature<Sheet>[];
  /** Game time, in seconds. */
  clock: number;
  nightOpen: boolean;
  /** An encounter without a fight, while one is open. */
  scene?: Scene;
  /** The prepared fight that is on the table, until the next is set up. */
  encounter?: Running;
  heldRewards?: readonly HeldReward[];
  paused?: readonly Paused[];
  /** Missing while nothing waits to be handed out. */
  spoils?: Spoils;
  offered?: Offered;
  /** How many rare items the party has sold or dropped. */
  raresParted?: number;
  fight: Fight;
  field: Battlefield | null;
  exploration: Exploration;
  looseItems: readonly LooseItem[];
  traps: readonly LaidTrap[];
  /** Where a trap has raised an alarm that no fight has answered yet. */
  alarm: Tile | null;
  lastRoll: RollSummary | null;
}

/** A table that has been set aside. Its `creatures` hold the heroes too, as they then stood. */
export interface Paused extends Pick<
  PlayState,
  'creatures' | 'fight' | 'field' | 'traps' | 'alarm' | 'looseItems' | 'encounter' | 'scene'
> {
  id: string;
  name: string;
  visit: Visit | null;
}

/** The parts that the present table and each paused one have for themselves. */
export type Table = Pick<PlayState, 'creatures' | 'looseItems' | 'scene'>;

export const INITIAL_STATE: PlayState = {
  house: {},
  diceHabits: { party: 'rolled', foes: 'rolled' },
  creatures: [],
  away: [],
  clock: FIRST_MORNING,
  nightOpen: false,
  fight: freshFight(1),
  field: null,
  exploration: UNEXPLORED,
  looseItems: [],
  traps: [],
  alarm: null,
  lastRoll: null,
};

export type FightStage = 'setup' | 'fighting' | 'ended';

/** Every system's machine rests under one of these three outermost states. */
export const stageOf = ({ fight }: PlayState): FightStage => fight.position[0] as FightStage;

export const findCreature = <Sheet>(
  state: PlayState<Sheet>,
  id: string | null,
): Creature<Sheet> | undefined => state.creatures.find((creature) => creature.id === id);

/** Every creature, with the heroes who are away tonight. */
export const everyoneIn = <Sheet>({ creatures, away }: PlayState<Sheet>): readonly Creature<Sheet>[] =>
  away.length === 0 ? creatures : [...creatures, ...away];

/** Tonight's party. */
export const heroesIn = <Sheet>({ creatures }: PlayState<Sheet>): Creature<Sheet>[] =>
  creatures.filter(({ side }) => side === 'party');

/** Finds a creature or refuses. It finds a hero who is away too, whose sheet can still be changed. */
export const creatureOf = <Sheet>(state: PlayState<Sheet>, id: string): Creature<Sheet> =>
  findCreature(state, id) ??
  state.away.find((hero) => hero.id === id) ??
  refuse('That creature is not at the table.');

export const inTurnOrder = <Sheet>(state: PlayState<Sheet>): Creature<Sheet>[] =>
  state.fight.order.flatMap((id) => findCreature(state, id) ?? []);

export const everyTableIn = (state: PlayState): Table[] => [state, ...(state.paused ?? [])];

/** A copy with some keys changed. Unlike a spread, it keeps V8's shape of the object, so reading it stays fast. */
export const changed = <Thing extends object>(thing: Thing, changes: Partial<Thing>): Thing =>
  Object.assign({}, thing, changes);

export const withFight = (state: PlayState, changes: Partial<Fight>): PlayState =>
  changed(state, { fight: changed(state.fight, changes) });

export function withCreature(
  state: PlayState,
  id: string,
  change: (creature: Creature) => Partial<Creature>,
): PlayState {
  const isAway = state.away.some((hero) => hero.id === id);
  const creatures = (isAway ? state.away : state.creatures).slice();
  const at = creatures.findIndex((creature) => creature.id === id);
  const creature = creatures[at];
  if (creature) creatures[at] = changed(creature, change(creature));
  return changed(state, isAway ? { away: creatures } : { creatures });
}
