/** A contest: two creatures each make a check, and the higher total wins. A tie leaves things as they were. */

import type { Creature } from '../model/creature';
import { succeeds } from '../model/outcome';
import { tellCheck } from './checks';
import type { StepContext } from './context';
import type { Test } from './system/tests';
import { arithmeticOf, judgeTest, recordTest, rollTest } from './test';

export interface Contestant {
  creature: Creature;
  /** What it rolls, such as "Athletics". */
  name: string;
  /** The number that this is against is ignored. */
  test: Test;
}

/** Rolls and logs a contest, the challenger's dice first, and says whether the challenger wins. */
export function rollContest<Sheet>(
  ctx: StepContext<Sheet>,
  title: string,
  challenger: Contestant,
  defender: Contestant,
): boolean {
  const labelOf = ({ creature, name }: Contestant): string => `${creature.name}’s ${name}`;
  const thrown = (side: Contestant): ReturnType<typeof rollTest> =>
    rollTest(ctx, side.test, { purpose: 'contest', subject: side.creature.id, label: labelOf(side) });
  const dice = thrown(challenger);
  const defence = judgeTest(ctx, { ...defender.test, isIncidental: true }, thrown(defender));
  const against = { label: `${labelOf(defender)} + 1, or`, value: defence.total + 1 };
  const score: Test['score'] = ({ total }) => `${total} vs ${defence.total}`;
  const result = judgeTest(ctx, { ...challenger.test, against, score }, dice);
  const answered = judgeTest(
    ctx,
    { ...defence.test, against: { label: labelOf(challenger), value: result.total } },
    defence.dice,
  );
  recordTest(ctx, answered, defender.creature.id);
  recordTest(ctx, result, challenger.creature.id);
  tellCheck(ctx, { ...result, sequel: [arithmeticOf(answered)] }, title, [
    challenger.creature.id,
    defender.creature.id,
  ]);
  return succeeds(result.outcome);
}
