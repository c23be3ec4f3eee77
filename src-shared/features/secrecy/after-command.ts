import { everyoneIn, findCreature, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { Fact } from '../../rules/registered';
import { isSeen } from '../../rules/sight';
import { setAudiences } from './concealing';
import { isNamedAfterUnknown } from './enchantments';

const ITEMS_MAY_GO: readonly Fact['type'][] = [
  'itemSet',
  'spoilSet',
  'bodySet',
  'creatureLeft',
  'tablePaused',
];

/** Reveals what a creature did to a hero from out of sight, once that creature is seen. */
function revealDeedsOfTheSeen(ctx: StepContext, before: PlayState): void {
  const { state } = ctx;
  if (before.creatures.every((creature) => isSeen(before, creature))) return;
  setAudiences(ctx, {}, ({ hiddenWith }) => {
    const giver = hiddenWith && findCreature(state, hiddenWith);
    return !!giver && isSeen(state, giver);
  });
}

/** A condition that is named after an unidentified enchantment stays unknown when the item is sold or left behind. */
function keepEnchantmentsUnknown(ctx: StepContext, before: PlayState): void {
  const { system, state } = ctx;
  if (!ITEMS_MAY_GO.some((type) => ctx.hasEmitted(type)) || ctx.hasEmitted('identified')) return;
  for (const effect of everyoneIn(state).flatMap(({ effects }) => effects)) {
    if (effect.hidden !== undefined) continue;
    if (isNamedAfterUnknown(system, before, effect) && !isNamedAfterUnknown(system, state, effect))
      ctx.emit({ type: 'effectAudienceSet', effect: effect.id, audience: { hidden: true } });
  }
}

/** Runs after every command, since any of them can bring a creature into sight or take an item away. */
export function updateAudiences(ctx: StepContext, before: PlayState): void {
  revealDeedsOfTheSeen(ctx, before);
  keepEnchantmentsUnknown(ctx, before);
}
