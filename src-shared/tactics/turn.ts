/**
 * Plays a creature's turn by its game's tactics, for a forecast or for the turn that the Table offers. The rest of this
 * folder holds what the games' tactics share: choosing targets, weighing activities and closing in.
 */

import type { DiceSource } from '../dice/die';
import { decide, type Decision } from '../engine/decide';
import { areEnemies, hasToken, isNeutral, type Creature } from '../model/creature';
import { findCreature, stageOf, type PlayState } from '../model/state';
import { usualAnswers, type AnswerSource } from '../rules/questions';
import type { Command } from '../rules/registered';
import { partsOf } from '../rules/repertoire';
import { stamped } from '../rules/rounds/fight';
import { sightOf } from '../rules/space';
import type { RuleSystem } from '../rules/system/system';
import { aimed, commandFor } from './aiming';
import { hasUsedAbility } from './commands';
import { outlookOf, ownOptionsOf, readyOptions, weightsOf } from './outlook';
import { isWeighed } from './part-worth';
import { answerReaction, interjections } from './reacting';
import { sideOf } from './targets';

/** From this round on, a side that is all in hiding is found, so that no fight stalls on it. */
export const FOUND_IN_ROUND = 3;

export type Played = Extract<Decision, { kind: 'step' }>;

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

/** Why the tactics cannot play a creature at all. One that lacks an attack can still use its abilities. */
export function whyCannotFight(system: RuleSystem, creature: Creature): string | undefined {
  const judge = { system, weights: weightsOf(system) };
  const hasAbility = ownOptionsOf(system, creature).inTurn.some(({ activity }) =>
    partsOf(activity).some((part) => isWeighed(judge, part, creature)),
  );
  return hasAbility ? undefined : system.combat.tactics?.lacks?.(creature);
}

/** A lair has no move and no attack, so in every game its turn is the best of its abilities. */
function lairChoices(
  system: RuleSystem,
  state: PlayState,
  actor: Creature,
  done: readonly Command[],
): Command[] {
  if (hasUsedAbility({ state, actor, done })) return [];
  const outlook = outlookOf(system, state, actor);
  return aimed(outlook, readyOptions(outlook)).map((aim) => commandFor(actor, aim));
}

/**
 * The commands that the active creature would give next, the best first. The last ends its turn. A neutral only passes.
 * `playsAll` lets the other creatures act as the turn ends, which at the table is the DM's to do.
 */
export function* candidateCommands(
  system: RuleSystem,
  state: PlayState,
  done: readonly Command[],
  playsAll: boolean = false,
): Iterable<Command> {
  if (stageOf(state) !== 'fighting') return yield { type: 'start' };
  const actor = findCreature(state, state.fight.active);
  const { tactics } = system.combat;
  if (actor && tactics && !isNeutral(actor) && !tactics.weights?.isIdle?.(actor))
    yield* hasToken(actor)
      ? tactics.choices(state, actor, done, system)
      : lairChoices(system, state, actor, done);
  if (actor?.hidden && state.fight.beat === null && comesOut(state, actor))
    yield { type: 'set', targets: [actor.id], traits: { hidden: 'off' } };
  if (playsAll) yield* interjections(system, state, done);
  const picked = actor && tactics?.picksNext?.(state, actor);
  if (picked) yield { type: 'next', to: picked.id };
  yield { type: 'next' };
}

export const answersOf =
  (system: RuleSystem, state: PlayState): AnswerSource =>
  (question) =>
    system.combat.tactics?.answer?.(state, question, system) ??
    answerReaction(system, state, question) ??
    usualAnswers(question);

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
