/** Abilities that are rolled against a difficulty, such as Acrobatics, Climb and Insight. */

import { decreedBy } from '../../../features/traps/dungeon-checks';
import { findTraps, searchWith } from '../../../features/traps/searching';
import { makeRoll } from '../../../rules/breakdown';
import { decree, settleCheck } from '../../../rules/checks';
import type { StepContext } from '../../../rules/context';
import type { PlannedRoll } from '../../../rules/system/rolls';
import { refuse } from '../../../util/refusal';
import { EVERY_CHECK, THREE_DICE } from '../house';
import { skillBonuses } from '../modifiers';
import type { Sheet } from '../sheet';
import { baseStatBonus } from '../stat-bonus';
import type { AbilityUse } from './ability-use';
import type { EffectApplier } from './effect-applier';

/** Gear does not count against a difficulty. */
export const checkPlan = ({ actor, stat, options, ability: { skill } }: AbilityUse): PlannedRoll => ({
  dice: THREE_DICE,
  bonuses: [
    EVERY_CHECK,
    ...(skill ? skillBonuses(actor, skill) : [baseStatBonus(actor.sheet, stat)]),
    { label: 'DM’s modifier', value: options.mod ?? 0 },
  ],
});

/** Says whether it succeeded. The Hit line is played on a success, and the Miss line on a failure. */
export function rollCheck(ctx: StepContext<Sheet>, abilityUse: AbilityUse, applier: EffectApplier): boolean {
  const { actor, ability, options } = abilityUse;
  const { difficulty, checkOutcome: outcome } = options;
  const searches = ability.role === 'insight';
  if (difficulty === undefined && !searches) refuse(`Give the difficulty of ${ability.name}.`);
  const label = `${actor.name}’s ${ability.name}`;
  const roll = makeRoll(ctx, checkPlan(abilityUse), { purpose: 'check', subject: actor.id, label });
  const checkRoll = { ...roll, ...decreedBy(outcome ? { outcome } : {}) };
  if (difficulty === undefined) {
    if (outcome) decree(ctx);
    const found = searchWith(ctx, actor, checkRoll, label);
    if (found === 0) ctx.tell({ text: 'No trap is found', about: [] });
    return found > 0;
  }
  const margin = settleCheck(ctx, roll, difficulty, label, [actor.id], outcome);
  if (searches) findTraps(ctx, actor.id, checkRoll);
  const success = margin >= 0;
  for (const { id } of abilityUse.targets)
    applier.onCreature(id, success ? ability.hit : ability.miss, {
      outcome: success ? 'hit' : 'miss',
      margin,
    });
  return success;
}
