import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import { concentrationOf, endUnsustained, stopConcentrating } from '../../../rules/sustained';
import { exhaustionOf, FATAL_EXHAUSTION } from '../creature/exhaustion';
import { has, incapacity, KNOCKED_OUT } from '../creature/statuses';
import { followRun } from '../rolls/charge';
import type { Sheet } from '../sheet/sheet';
import { rollConcentrationSaves } from './concentration';
import { settleDeathSaves } from './dying';
import { kill, settleMaximum } from './maximum';
import { settleSpellEnds } from './spell-ends';

/** Brings each creature into line with its wounds and its counters, however the command has changed those. */
export function settleHarms(ctx: StepContext<Sheet>): void {
  rollConcentrationSaves(ctx);
  followRun(ctx);
  settleSpellEnds(ctx);
  // A spell that has just lost its hold may have raised a maximum.
  if (ctx.hasEmitted('effectBegan') || ctx.hasEmitted('effectEnded') || ctx.hasEmitted('creatureLeft'))
    endUnsustained(ctx);
  for (const creature of ctx.state.creatures) {
    const { id, hp, life } = creature;
    if (creature.counts) settleDeathSaves(ctx, id);
    if (life !== 'dead' && exhaustionOf(creature) >= FATAL_EXHAUSTION) kill(ctx, id);
    if (
      hp !== 1 &&
      has(creature, KNOCKED_OUT) &&
      ctx.facts.some((fact) => fact.type === 'hpChanged' && fact.creature === id)
    )
      endEffectsWhere(ctx, ({ name }, bearer) => bearer.id === id && name === KNOCKED_OUT);
    if (incapacity(creature) && concentrationOf(creature)) stopConcentrating(ctx, id);
    settleMaximum(ctx, creature);
  }
}
