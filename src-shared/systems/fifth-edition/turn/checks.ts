/** The ability checks that the standard actions call for. */

import { maxBy, startCase } from 'es-toolkit';
import { defineFields, type Read } from '../../../forms/define';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { CHECK_OUTCOME, tellCheck } from '../../../rules/checks';
import type { Contestant } from '../../../rules/contest';
import type { StepContext } from '../../../rules/context';
import { bonusesOf } from '../../../rules/modifiers';
import { DM_MODIFIER, EDGE, modifiersIn } from '../../../rules/saves';
import type { Test, TestResult } from '../../../rules/system/tests';
import { decreedBy, resolveTest } from '../../../rules/test';
import { checkTest } from '../rolls/d20';
import { skillBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import type { Score, Skill } from '../words/scores';

/** The DM's options for one roll. */
export const ROLL_OPTIONS = {
  mod: { ...DM_MODIFIER, rare: true },
  edge: { ...EDGE, rare: true },
  outcome: CHECK_OUTCOME,
};
export const ROLL_FIELDS = defineFields(ROLL_OPTIONS);
export type RollOptions = Read<typeof ROLL_FIELDS>;

export function testWith(
  state: PlayState<Sheet>,
  creature: Creature<Sheet>,
  name: Score | Skill,
  dc: number,
  { mod = 0, edge = '', outcome }: Partial<Record<keyof RollOptions, string | number>> = {},
): Test {
  const test = checkTest(state, creature, name, dc);
  const given = modifiersIn({ mod, edge });
  return {
    ...test,
    roll: { ...test.roll, bonuses: [...test.roll.bonuses, ...bonusesOf(given)] },
    modifiers: [...(test.modifiers ?? []), ...given],
    decree: decreedBy(outcome) ?? test.decree,
    rollsUnderDecree: true,
  };
}

/** Rolls and logs a check, as in "Ilse’s escape succeeds". */
export function makeCheck(
  ctx: StepContext<Sheet>,
  { id, name }: Creature,
  test: Test,
  what: string,
): TestResult {
  const label = `${name}’s ${what}`;
  const result = resolveTest(ctx, test, { purpose: 'check', subject: id, label });
  tellCheck(ctx, result, label, [id]);
  return result;
}

/** A creature resists a hold or a shove with whichever it is better at. */
export const nimblerSkillOf = ({ sheet }: Creature<Sheet>): Skill =>
  maxBy(['athletics', 'acrobatics'] as const, (skill) => skillBonus(sheet, skill));

export const contestant = (
  state: PlayState<Sheet>,
  creature: Creature<Sheet>,
  skill: Skill,
  options?: RollOptions,
): Contestant => ({ creature, name: startCase(skill), test: testWith(state, creature, skill, 0, options) });
