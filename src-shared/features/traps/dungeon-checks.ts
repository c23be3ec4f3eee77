/** The checks that a dungeon asks of a hero: to notice, to disarm, to pick a lock and to force a door. */

import { defineFields, type Read } from '../../forms/define';
import { int } from '../../forms/specs';
import type { Value, Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { Line } from '../../model/log-entry';
import { succeeds } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import { totalLine } from '../../rules/breakdown';
import { asCalledOut, CHECK_OUTCOME, checkOf, madeRollOf } from '../../rules/checks';
import type { RollRequest, StepContext } from '../../rules/context';
import type { DungeonCheckKey } from '../../rules/system/hazards';
import type { Forecast, PlannedRoll } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import type { Test, TestResult } from '../../rules/system/tests';
import {
  againstText,
  decreedBy as decreeOf,
  judgeTest,
  resolveTest,
  rollTest,
  scoreOf,
} from '../../rules/test';
import { forecastOf } from '../../rules/test-odds';
import { formatNumber } from '../../util/text';

export const CALLED_TOTAL = int('Total', -99, 999, {
  key: 'total',
  help: 'What the player called out, in place of dice.',
  blank: 'by the dice',
});

export const DUNGEON_CHECK_FIELDS = defineFields({
  mod: int('Modifier', -99, 99, { aliases: ['modifier'], blank: '+0' }),
  total: CALLED_TOTAL,
  outcome: CHECK_OUTCOME,
});
export type CheckOptions = Read<typeof DUNGEON_CHECK_FIELDS>;

/** The roll of a search, which is held against whatever there is to find. */
export interface CheckRoll {
  total: number;
  lines: Line[];
  /** Set where a decree or the dice settle it, whatever the difficulty. */
  settled?: boolean;
  /** Judges it, in a game whose checks are more than a total that meets the difficulty. */
  judgedAt?(difficulty: number): TestResult;
}

export const meets = ({ total, settled, judgedAt }: Omit<CheckRoll, 'lines'>, difficulty: number): boolean =>
  settled ?? (judgedAt ? succeeds(judgedAt(difficulty).outcome) : total >= difficulty);

/** Such as "14 vs 12", with the number that the game's check makes of the difficulty. */
export function scoreAt({ total, judgedAt }: Omit<CheckRoll, 'lines'>, difficulty: number): string {
  const judged = judgedAt?.(difficulty);
  return `${formatNumber(judged?.total ?? total)} vs ${formatNumber(judged?.test.against.value ?? difficulty)}`;
}

export const decreedBy = ({ outcome }: { outcome?: Value }): Pick<CheckRoll, 'settled'> =>
  outcome ? { settled: outcome === 'success' } : {};

function testOf(
  { combat: { hazards } }: RuleSystem,
  state: PlayState,
  actor: Creature,
  key: DungeonCheckKey,
  difficulty: number,
  { mod = 0, total, outcome }: CheckOptions,
): Test {
  const check = hazards[key];
  const modifier = { label: 'DM’s modifier', value: mod };
  const plainly = ({ dice, bonuses }: PlannedRoll): Test =>
    checkOf({ dice, bonuses: [...bonuses, modifier] }, difficulty, outcome);
  if ('test' in check) {
    const test = {
      ...check.test(actor, difficulty, total === undefined ? [modifier] : []),
      decree: decreeOf(outcome),
    };
    return total === undefined ? test : asCalledOut(test, total + (test.isUnder ? -mod : mod));
  }
  // A total that is called out holds the hero's bonuses, and shows no faces that could botch it.
  if (total !== undefined) return plainly({ dice: { dice: [], flat: total }, bonuses: [] });
  return {
    ...plainly(check.plan(state, actor)),
    botch: hazards.botch,
    modifiers: check.modifiers?.(state, actor),
  };
}

const requestOf = (
  ctx: StepContext,
  actor: Creature,
  key: DungeonCheckKey,
  purpose: string,
): RollRequest => ({
  purpose,
  subject: actor.id,
  label: `${actor.name}’s ${ctx.system.combat.hazards[key].name}`,
});

function linesOf(
  ctx: StepContext,
  key: DungeonCheckKey,
  { total }: CheckOptions,
  result: TestResult,
): Line[] {
  const { name, houseDefault } = ctx.system.combat.hazards[key];
  const { botch } = result.test;
  return [
    total === undefined
      ? { label: houseDefault ? `${name} (house default)` : name }
      : { label: `${name}, as called out`, value: formatNumber(total) },
    ...madeRollOf(result).lines,
    ...(botch && result.isBotched ? [{ label: botch.text }] : []),
  ];
}

export function forecastDungeonCheck(
  system: RuleSystem,
  state: PlayState,
  actor: Creature,
  key: DungeonCheckKey,
  difficulty: number,
  options: Values = {},
): Forecast {
  const odds = forecastOf(testOf(system, state, actor, key, difficulty, DUNGEON_CHECK_FIELDS.from(options)));
  const objection = system.combat.hazards[key].objection?.(state, actor, difficulty);
  return objection ? { ...odds, chance: 0, objection } : odds;
}

/** Rolls to notice, against nothing in particular, and leaves the log to the caller. */
export function rollSearch(ctx: StepContext, actor: Creature, options: CheckOptions): CheckRoll {
  const { system, state } = ctx;
  const { notice } = system.combat.hazards;
  const testAt = (difficulty: number): Test => testOf(system, state, actor, 'notice', difficulty, options);
  const test = testAt(notice.usual.medium);
  const result = judgeTest(ctx, test, rollTest(ctx, test, requestOf(ctx, actor, 'notice', 'notice')));
  return {
    total: result.total,
    lines: linesOf(ctx, 'notice', options, result),
    ...('test' in notice && {
      judgedAt: (difficulty) => judgeTest(ctx, testAt(difficulty), result.dice),
    }),
    ...(result.isBotched && { settled: false }),
    ...decreedBy(options),
  };
}

interface Attempt {
  key: DungeonCheckKey;
  difficulty: number;
  options: CheckOptions;
  purpose?: string;
  /** Its row of the log. */
  text(success: boolean, result: TestResult): string;
}

/** Rolls and logs a check, unless a rule forbids it. The line has no verdict, since players would see that. */
export function tryDungeonCheck(ctx: StepContext, actor: Creature, attempt: Attempt): TestResult {
  const { system, state } = ctx;
  const { key, difficulty, options, purpose = key } = attempt;
  const objection = system.combat.hazards[key].objection?.(state, actor, difficulty);
  if (objection) ctx.forbid(objection);
  const test = testOf(system, state, actor, key, difficulty, options);
  const result = resolveTest(ctx, test, requestOf(ctx, actor, key, purpose));
  const against = totalLine(againstText(test), result.total);
  ctx.tell({
    text: attempt.text(succeeds(result.outcome), result),
    aside: scoreOf(result),
    about: [actor.id],
    breakdown: [[...linesOf(ctx, key, options, result), against]],
  });
  return result;
}
