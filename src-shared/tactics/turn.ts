/**
 * Plays a creature's turn by its game's tactics, for a forecast or for the turn that the Table offers. The rest of this
 * folder holds what the games' tactics share: choosing targets and closing in on them.
 */

import type { DiceSource } from '../dice/die';
import { decide, type Decision } from '../engine/decide';
import type { RawFields } from '../forms/values';
import type { Tile } from '../grid/geometry';
import { areEnemies, hasToken, isNeutral, type Creature } from '../model/creature';
import { findCreature, stageOf, type PlayState } from '../model/state';
import { usualAnswers, type AnswerSource } from '../rules/questions';
import type { Command, CommandOf } from '../rules/registered';
import { stamped } from '../rules/rounds/fight';
import { sightOf } from '../rules/space';
import type { RuleSystem } from '../rules/system/system';
import { sideOf } from './targets';

/** From this round on, a side that is all in hiding is found, so that no fight stalls on it. */
export const FOUND_IN_ROUND = 3;

export type Played = Extract<Decision, { kind: 'step' }>;

export const act = (
  actor: Creature,
  action: string,
  targets: readonly Creature[] = [],
  { tiles, options = {} }: { tiles?: Tile[]; options?: RawFields } = {},
): CommandOf<'act'> => {
  const ids = targets.map(({ id }) => id);
  return tiles
    ? { type: 'act', action, actor: actor.id, targets: ids, tiles, options }
    : { type: 'act', action, actor: actor.id, targets: ids, options };
};

export const isFoundOut = (state: PlayState, actor: Creature, hides: (each: Creature) => boolean): boolean =>
  (state.fight.round ?? 0) >= FOUND_IN_ROUND && sideOf(state, actor).every(hides);

const comesOut = (state: PlayState, actor: Creature): boolean =>
  isFoundOut(state, actor, ({ hidden }) => hidden) ||
  state.creatures.some(
    (other) =>
      areEnemies(other, actor) &&
      hasToken(other) &&
      other.life === 'up' &&
      sightOf(state, other, actor) !== 'none',
  );

/** A neutral and a lair pass their turns, unless the DM plays them by hand. */
export const fightsByItself = (creature: Creature): boolean => !isNeutral(creature) && hasToken(creature);

/** The commands that the active creature would give next, the best first. The last ends its turn. */
export function* candidateCommands(
  system: RuleSystem,
  state: PlayState,
  done: readonly Command[],
): Iterable<Command> {
  if (stageOf(state) !== 'fighting') return yield { type: 'start' };
  const actor = findCreature(state, state.fight.active);
  const { tactics } = system.combat;
  if (actor && tactics && fightsByItself(actor)) yield* tactics.choices(state, actor, done, system);
  if (actor?.hidden && state.fight.beat === null && comesOut(state, actor))
    yield { type: 'set', targets: [actor.id], traits: { hidden: 'off' } };
  yield { type: 'next' };
}

export const answersOf =
  (system: RuleSystem, state: PlayState): AnswerSource =>
  (question) =>
    system.combat.tactics?.answer?.(state, question, system) ?? usualAnswers(question);

/** Decides the first of these commands that the rules allow. Its step holds the command, stamped and answered. */
export function decideNext(
  system: RuleSystem,
  state: PlayState,
  id: string,
  dice: DiceSource,
  wishes: Iterable<Command>,
  isWorded: boolean = true,
): Played | undefined {
  const answers = answersOf(system, state);
  for (const command of wishes) {
    const decision = decide(system, state, id, stamped(command, state), dice, answers, [], isWorded);
    if (decision.kind === 'step') return decision;
  }
  return undefined;
}
