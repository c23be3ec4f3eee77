/** The ability checks that the standard actions call for. */

import { maxBy } from 'es-toolkit';
import { defineFields, type Read } from '../../../forms/define';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { CHECK_OUTCOME, tellCheck } from '../../../rules/checks';
import type { Contestant } from '../../../rules/contest';
import type { StepContext } from '../../../rules/context';
import { DM_MODIFIER, EDGE } from '../../../rules/saves';
import type { Test, TestResult } from '../../../rules/system/tests';
import { resolveTest } from '../../../rules/test';
import { checkName, checkTest } from '../rolls/d20';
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

export const testWith = (
  state: PlayState<Sheet>,
  creature: Creature<Sheet>,
  name: Score | Skill,
  dc: number,
  { mod = 0, edge, outcome }: RollOptions = {},
): Test => checkTest(state, creature, name, dc, { mod, edge: edge ?? '', outcome: outcome ?? '' });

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
): Contestant => ({ creature, name: checkName(skill), test: testWith(state, creature, skill, 0, options) });
