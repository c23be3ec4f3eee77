/** The state of play, which facts are folded into. This folder holds its schemas and plain readers, and no rule. */

import { z } from 'zod';
import type { Values } from '../forms/values';
import { refuse } from '../util/refusal';
import type { Calendar } from './calendar';
import { copyOfCreature, copyOfFight, type Whole } from './copies';
import { hasHp, hasToken, isHero, type Creature, type RollingSide } from './creature';
import type { Definition } from './definition';
import type { HeldReward } from './encounter';
import { UNEXPLORED, type Exploration } from './exploration';
import { freshFight, type Fight } from './fight';
import type { Location, LocationContents } from './location';
import type { Reminder } from './reminder';
import type { Sold } from './shop';
import type { Offered, Spoils } from './spoils';
import type { StoryMark } from './story';
import { FIRST_MORNING } from './time';

export const diceHabitSchema = z.enum(['typed', 'rolled']);
export type DiceHabit = z.infer<typeof diceHabitSchema>;

export const rollSummarySchema = z.object({
  total: z.int(),
  success: z.boolean().nullable(),
  margin: z.int().nullable(),
});
export type RollSummary = z.infer<typeof rollSummarySchema>;

/** The location in focus is at the top, beside what the whole campaign shares. */
export interface PlayState<Sheet = unknown> extends LocationContents<Sheet> {
  house: Values;
  /** The rules of a game that the DM defines, once they differ from those that it starts with. */
  definition?: Definition;
  diceHabits: Readonly<Record<RollingSide, DiceHabit>>;
  /** The locations that are out of focus, such as a paused fight. The one that was left last comes last. */
  elsewhere: readonly Location<Sheet>[];
  /** The heroes who are not here tonight. */
  away: readonly Creature<Sheet>[];
  /** Game time, in seconds. */
  clock: number;
  calendar?: Calendar;
  reminders?: readonly Reminder[];
  /** What has gone from the stock of notes. */
  sold?: readonly Sold[];
  nightOpen: boolean;
  /** The highest number that a fight has taken. A resumed fight has an earlier one. */
  fightCount: number;
  heldRewards?: readonly HeldReward[];
  /** Missing while nothing waits to be handed out. */
  spoils?: Spoils;
  offered?: Offered;
  /** How many rare items the party has sold or dropped. */
  raresParted?: number;
  /** The notes that have been met, given, found or reached, oldest first. */
  story?: readonly StoryMark[];
  exploration: Exploration;
  lastRoll: RollSummary | null;
}

export const INITIAL_STATE: PlayState = {
  house: {},
  diceHabits: { party: 'rolled', foes: 'rolled' },
  creatures: [],
  elsewhere: [],
  away: [],
  clock: FIRST_MORNING,
  nightOpen: false,
  fightCount: 1,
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

export function findCreature<Sheet>(
  { creatures }: PlayState<Sheet>,
  id: string | null,
): Creature<Sheet> | undefined {
  if (id !== null) for (const creature of creatures) if (creature.id === id) return creature;
  return undefined;
}

/** Every creature in focus, with the heroes who are away tonight. */
export const everyoneIn = <Sheet>({ creatures, away }: PlayState<Sheet>): readonly Creature<Sheet>[] =>
  away.length === 0 ? creatures : [...creatures, ...away];

/** Tonight's party. */
export const heroesIn = <Sheet>({ creatures }: PlayState<Sheet>): Creature<Sheet>[] =>
  creatures.filter(isHero);

/** Tonight's heroes, and then the allies who go with them. */
export const teamIn = <Sheet>(state: PlayState<Sheet>): Creature<Sheet>[] => [
  ...heroesIn(state),
  ...state.creatures.filter((each) => each.side === 'allies' && hasToken(each)),
];

/** Whether the party is beaten. An ally with no hit points cannot fall, so it does not count. */
export function isTeamDown(state: PlayState): boolean {
  const team = teamIn(state).filter(hasHp);
  return team.length > 0 && team.every(({ life }) => life !== 'up');
}

/** Finds a creature or refuses. It finds a hero who is away too, whose sheet can still be changed. */
export const creatureOf = <Sheet>(state: PlayState<Sheet>, id: string): Creature<Sheet> =>
  findCreature(state, id) ??
  state.away.find((hero) => hero.id === id) ??
  refuse('That creature is not at the table.');

export const inTurnOrder = <Sheet>(state: PlayState<Sheet>): Creature<Sheet>[] =>
  state.fight.order.flatMap((id) => findCreature(state, id) ?? []);

/** Its keys are written out for the reason that `copies.ts` gives. */
function copyOfState(from: PlayState): PlayState {
  const copy: Whole<
    PlayState,
    | 'definition'
    | 'encounter'
    | 'scene'
    | 'heldRewards'
    | 'spoils'
    | 'offered'
    | 'calendar'
    | 'reminders'
    | 'sold'
    | 'raresParted'
    | 'story'
  > = {
    house: from.house,
    diceHabits: from.diceHabits,
    creatures: from.creatures,
    elsewhere: from.elsewhere,
    away: from.away,
    clock: from.clock,
    nightOpen: from.nightOpen,
    fightCount: from.fightCount,
    fight: from.fight,
    field: from.field,
    exploration: from.exploration,
    looseItems: from.looseItems,
    traps: from.traps,
    alarm: from.alarm,
    lastRoll: from.lastRoll,
  };
  if (from.definition !== undefined) copy.definition = from.definition;
  if (from.calendar !== undefined) copy.calendar = from.calendar;
  if (from.reminders !== undefined) copy.reminders = from.reminders;
  if (from.sold !== undefined) copy.sold = from.sold;
  if (from.encounter !== undefined) copy.encounter = from.encounter;
  if (from.scene !== undefined) copy.scene = from.scene;
  if (from.heldRewards !== undefined) copy.heldRewards = from.heldRewards;
  if (from.spoils !== undefined) copy.spoils = from.spoils;
  if (from.offered !== undefined) copy.offered = from.offered;
  if (from.raresParted !== undefined) copy.raresParted = from.raresParted;
  if (from.story !== undefined) copy.story = from.story;
  return copy;
}

/** A copy of the state with some keys changed. */
export const changed = (state: PlayState, changes: Partial<PlayState>): PlayState =>
  Object.assign(copyOfState(state), changes);

export function withFight(state: PlayState, changes: Partial<Fight>): PlayState {
  const next = copyOfState(state);
  next.fight = Object.assign(copyOfFight(state.fight), changes);
  return next;
}

export function withCreature(
  state: PlayState,
  id: string,
  change: (creature: Creature) => Partial<Creature>,
): PlayState {
  const isAway = state.away.length > 0 && state.away.some((hero) => hero.id === id);
  const creatures = (isAway ? state.away : state.creatures).slice();
  const at = creatures.findIndex((creature) => creature.id === id);
  const creature = creatures[at];
  if (creature) creatures[at] = Object.assign(copyOfCreature(creature), change(creature));
  const next = copyOfState(state);
  if (isAway) next.away = creatures;
  else next.creatures = creatures;
  return next;
}
