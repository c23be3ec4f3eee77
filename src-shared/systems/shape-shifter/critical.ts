/** What follows a natural 20: the second roll that makes it a critical, and a critical's damage. */

import type { Line } from '../../model/log-entry';
import { succeeds } from '../../model/outcome';
import { bonusLines, makeRoll, totalOf } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import type { ActivityUse, DamagePlan } from '../../rules/system/activities';
import { houseValue } from '../../rules/system/house-rules';
import type { TestResult } from '../../rules/system/tests';
import { breakdownOf, judgeTest, rollTest } from '../../rules/test';
import { formatNumber } from '../../util/text';
import { hasCriticals } from './attack-plan';
import { HOUSE } from './house';
import type { Sheet } from './sheet';

/** Whether an attack's die shows this face, and its naturals count. */
export const isNatural = (
  ctx: StepContext<Sheet>,
  { actor, isIncidental }: ActivityUse<Sheet>,
  { test, dice }: TestResult,
  face: number,
): boolean =>
  dice?.own.total === face && !test.decree && !isIncidental && hasCriticals(actor, ctx.state.house);

export function confirm(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>, result: TestResult): TestResult {
  if (!succeeds(result.outcome) || !isNatural(ctx, use, result, 20)) return result;
  const { test } = result;
  const request = {
    purpose: 'second roll',
    subject: use.actor.id,
    label: `${use.actor.name}’s second roll`,
    detail: `A natural 20. Another total of ${formatNumber(test.against.value)} or more doubles the damage.`,
  };
  const second = judgeTest(ctx, test, rollTest(ctx, test, use.requestFor?.(request, 'attack') ?? request));
  const confirms = succeeds(second.outcome);
  const heading = { label: `Second roll, which ${confirms ? 'confirms' : 'does not confirm'}` };
  return {
    ...result,
    outcome: confirms ? 'critical' : result.outcome,
    sequel: [[heading, ...breakdownOf(second).flat()]],
  };
}

/** A critical's plan holds its dice twice over. They are thrown one set at a time, or once to count double. */
export function rollCritical(
  ctx: StepContext<Sheet>,
  { actor, requestFor }: ActivityUse<Sheet>,
  { roll }: DamagePlan,
): { total: number; lines: Line[] } {
  const twice = houseValue(ctx.state.house, HOUSE.criticalDiceTwice);
  const dice = { dice: roll.dice.dice.slice(roll.dice.dice.length / 2), flat: 0 };
  const rolls = (twice ? ['damage', 'damage again'] : ['damage']).map((purpose) => {
    const request = { purpose, subject: actor.id, label: `${actor.name}’s ${purpose}` };
    return makeRoll(ctx, { dice, bonuses: [] }, requestFor?.(request, 'damage') ?? request);
  });
  const thrown = rolls.map(({ total }) => ({ label: 'The dice again, for the critical', value: total }));
  const bonuses = [...(twice ? [] : thrown), ...roll.bonuses];
  return {
    total: totalOf([...thrown, ...bonuses]),
    lines: [...rolls.flatMap(({ lines }) => lines), ...bonusLines(bonuses)],
  };
}
