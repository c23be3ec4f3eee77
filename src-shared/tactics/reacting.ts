/** What creatures do outside their own turns: reactions, and abilities that can be used at any time. */

import { areEnemies, isNeutral } from '../model/creature';
import { findCreature, type PlayState } from '../model/state';
import type { ChoiceQuestion } from '../rules/questions';
import type { Command } from '../rules/registered';
import { incapacityOf } from '../rules/repertoire';
import type { RuleSystem } from '../rules/system/system';
import { aimed, commandFor } from './aiming';
import { hasUsedAbility } from './commands';
import { outlookOf, ownOptionsOf, readyOptions, useAt, weightsOf } from './outlook';
import { concentrationWorth, worthOf } from './worth';

/**
 * A reaction is taken unless it is futile, would harm a friend, or would end a concentration that is worth more. `state` is
 * the table as the step began, so it cannot show that healing has become worth it.
 */
export function answerReaction(
  system: RuleSystem,
  state: PlayState,
  { reaction, about, choices }: ChoiceQuestion,
): string | undefined {
  const actor = reaction && findCreature(state, about ?? null);
  if (!actor) return undefined;
  const { activity, targets, isFutile } = reaction;
  if (isFutile || weightsOf(system).isIdle?.(actor)) return 'no';
  const mayHarm = activity.catches === 'everyone';
  const taken = choices.find(({ value }) => value !== 'no')?.value;
  if (!mayHarm && !activity.concentration) return taken;
  const outlook = outlookOf(system, state, actor);
  let worth = 0;
  for (const target of state.creatures.filter(({ id }) => targets.includes(id))) {
    const onIt = worthOf(outlook, useAt(outlook, { activity, options: {} }, target), target, false);
    if (onIt < 0 && !areEnemies(target, actor)) return 'no';
    worth += onIt;
  }
  return activity.concentration && worth < concentrationWorth(outlook) ? 'no' : taken;
}

/** As a turn ends, each other creature may use one of its limited abilities that can be used at any time. */
export function* interjections(
  system: RuleSystem,
  state: PlayState,
  done: readonly Command[],
): Iterable<Command> {
  const { active, beat, round, surprised } = state.fight;
  if (beat !== null) return;
  for (const actor of state.creatures) {
    if (ownOptionsOf(system, actor).outOfTurn.length === 0 || actor.id === active || isNeutral(actor))
      continue;
    if (round === 0 && surprised.includes(actor.id)) continue;
    if (incapacityOf(system, actor) || hasUsedAbility({ state, actor, done })) continue;
    const outlook = outlookOf(system, state, actor);
    if (outlook.weights.isIdle?.(actor)) continue;
    for (const aim of aimed(outlook, readyOptions(outlook, ownOptionsOf(system, actor).outOfTurn)))
      yield commandFor(actor, aim);
  }
}
