/** Abilities that are rolled against a difficulty, such as Acrobatics, Climb and Insight. */

import { decreedBy } from '../../../features/traps/dungeon-checks';
import { findTraps, searchWith } from '../../../features/traps/searching';
import { succeeds } from '../../../model/outcome';
import { makeRoll } from '../../../rules/breakdown';
import { madeRollOf, rollCheck } from '../../../rules/checks';
import type { StepContext } from '../../../rules/context';
import type { PlannedRoll } from '../../../rules/system/rolls';
import { decree } from '../../../rules/test';
import { refuse } from '../../../util/refusal';
import { EVERY_CHECK, THREE_DICE } from '../house';
import { skillBonuses } from '../modifiers';
import type { Sheet } from '../sheet';
import { skillCalled } from '../skills';
import { baseStatBonus } from '../stat-bonus';
import { isSkillWord } from '../terms';
import type { AbilityUse } from './ability-use';
import { isInsight } from './settings';

/** Gear does not count against a difficulty. */
export const checkPlan = ({ actor, stat, options, activity }: AbilityUse): PlannedRoll => ({
  dice: THREE_DICE,
  bonuses: [
    EVERY_CHECK,
    ...(isSkillWord(activity.stat)
      ? skillBonuses(actor, skillCalled(activity.stat))
      : [baseStatBonus(actor.sheet, stat)]),
    ...(activity.bonus ? [{ label: activity.name, value: activity.bonus }] : []),
    { label: 'DM’s modifier', value: options.mod ?? 0 },
  ],
});

/** An Insight with no difficulty only searches for traps, and plays no line. */
export function makeCheck(ctx: StepContext<Sheet>, use: AbilityUse): { success: boolean; margin?: number } {
  const { actor, activity, options } = use;
  const { difficulty = activity.dc, outcome } = options;
  if (difficulty === undefined && !isInsight(activity)) refuse(`Give the difficulty of ${activity.name}.`);
  const request = { purpose: 'check', subject: actor.id, label: `${actor.name}’s ${activity.name}` };
  const decreed = decreedBy(outcome ? { outcome } : {});
  if (difficulty === undefined) {
    const roll = makeRoll(ctx, checkPlan(use), request);
    if (outcome) decree(ctx);
    const found = searchWith(ctx, actor, { ...roll, ...decreed }, request.label);
    if (found === 0) ctx.tell({ text: 'No trap is found', about: [] });
    return { success: found > 0 };
  }
  const result = rollCheck(ctx, checkPlan(use), difficulty, request, { outcome });
  if (isInsight(activity)) findTraps(ctx, actor.id, { ...madeRollOf(result), ...decreed });
  return { success: succeeds(result.outcome), margin: result.margin };
}
