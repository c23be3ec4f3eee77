import { formulaText } from '../dice/notation';
import { defineFields, type Read } from '../forms/define';
import { choice, int } from '../forms/specs';
import type { Value, Values } from '../forms/values';
import { succeeds } from '../model/outcome';
import { refuse } from '../util/refusal';
import { formatNumber } from '../util/text';
import { bonusLines, makeRoll, plannedFormula, totalLine, type MadeRoll } from './breakdown';
import type { RollRequest, StepContext } from './context';
import { SECRET } from './secret';
import type { Check } from './system/actions';
import type { Forecast, PlannedRoll } from './system/rolls';
import type { Test, TestResult } from './system/tests';
import { breakdownOf, decreedBy, diceLinesOf, resolveTest, scoreOf, verdictOf } from './test';
import { forecastOf } from './test-odds';

const DECREED = { key: 'outcome', blank: 'by the roll', rare: true } as const;

export const CHECK_OUTCOME = choice('Outcome', { success: 'Success', failure: 'Failure' }, DECREED);

/** The option by which the DM decrees an attack that can only hit or miss. */
export const HIT_OR_MISS = choice('Outcome', { miss: 'Miss', hit: 'Hit' }, DECREED);

export const CHECK_SPECS = {
  target: int('Difficulty', -999, 999, { aliases: ['difficulty', 'dc'], blank: 'none' }),
  skill: int('Skill', -999, 999, { aliases: ['stat'], blank: '0' }),
  mod: int('DM’s modifier', -999, 999, { blank: '0' }),
  secret: SECRET,
  outcome: CHECK_OUTCOME,
};

const CHECK_FIELDS = defineFields(CHECK_SPECS);

/** A check against a difficulty. `outcome` is the DM's decree. */
export const checkOf = (roll: PlannedRoll, difficulty: number, outcome?: Value): Test => ({
  kind: 'check',
  roll,
  against: { label: 'difficulty', value: difficulty },
  decree: decreedBy(outcome),
  rollsUnderDecree: true,
});

/** A check with the total that a player has called out. That holds her bonuses, and shows no faces to judge it by. */
export const asCalledOut = (
  { against, isUnder, handicap, bands, verdicts, decree }: Test,
  total: number,
  label?: string,
): Test => ({
  ...checkOf(
    {
      dice: { dice: [], flat: label ? 0 : total },
      bonuses: [...(label ? [{ label, value: total }] : []), ...(handicap ? [handicap] : [])],
    },
    0,
  ),
  against,
  isUnder,
  // With no natural roll, only the bands that go by the total or the margin can hold.
  bands: bands && { readsPatterns: false, judge: (thrown) => bands.judge({ ...thrown, natural: NaN }) },
  verdicts,
  decree,
});

export const forecastCheck = (
  roll: PlannedRoll,
  difficulty: number,
  label: string = 'difficulty',
): Forecast => forecastOf({ ...checkOf(roll, difficulty), against: { label, value: difficulty } });

/** Rolls and logs a check against a difficulty, which a tie meets. The request's label is its title. */
export function rollCheck<Sheet>(
  ctx: StepContext<Sheet>,
  roll: PlannedRoll,
  difficulty: number,
  request: RollRequest,
  {
    about = request.subject === null ? [] : [request.subject],
    outcome,
  }: { about?: string[]; outcome?: Value } = {},
): TestResult {
  const result = resolveTest(ctx, checkOf(roll, difficulty, outcome), request);
  tellCheck(ctx, result, request.label, about);
  return result;
}

/** A check as a plain roll, for a rule that holds the same dice against further difficulties. */
export const madeRollOf = (result: TestResult): MadeRoll => ({
  total: result.total,
  dice: result.dice?.own.dice ?? [],
  lines: [...diceLinesOf(result), ...bonusLines(result.test.roll.bonuses)],
});

export function tellCheck<Sheet>(
  ctx: StepContext<Sheet>,
  result: TestResult,
  title: string,
  about: string[],
): void {
  ctx.tell({
    text: `${title} ${succeeds(result.outcome) ? 'succeeds' : 'fails'}`,
    aside: scoreOf(result),
    verdict: verdictOf(result),
    about,
    breakdown: breakdownOf(result),
  });
}

/** The check of a game that rolls dice, adds the skill, and must meet the difficulty. */
export function rollOver<Sheet>(base: (house: Values) => PlannedRoll): Check<Sheet> {
  const plan = (house: Values, { skill = 0, mod = 0 }: Read<typeof CHECK_FIELDS>): PlannedRoll => {
    const { dice, bonuses } = base(house);
    return {
      dice,
      bonuses: [...bonuses, { label: 'Skill', value: skill }, { label: 'DM’s modifier', value: mod }],
    };
  };
  return {
    fields: CHECK_FIELDS,
    summary: (house) => formulaText(plannedFormula(base(house))),
    forecast({ house }, _actor, values) {
      const options = CHECK_FIELDS.from(values);
      if (options.target === undefined) return undefined;
      return forecastCheck(plan(house, options), options.target);
    },
    perform(ctx, actor, values) {
      const options = CHECK_FIELDS.from(values);
      const { target, outcome } = options;
      const title = actor ? `${actor.name}’s check` : 'A check';
      const about = actor ? [actor.id] : [];
      if (outcome && target === undefined) refuse('A check with no difficulty has no outcome to decree.');
      ctx.name(title);
      const roll = plan(ctx.state.house, options);
      const request = { purpose: 'check', subject: actor?.id ?? null, label: title };
      if (target === undefined) tellTotal(ctx, makeRoll(ctx, roll, request), title, about);
      else rollCheck(ctx, roll, target, request, { outcome });
    },
  };
}

/** Records and logs a roll that has no difficulty. */
export function tellTotal<Sheet>(
  ctx: StepContext<Sheet>,
  { total, lines }: MadeRoll,
  title: string,
  about: string[],
): void {
  ctx.emit({ type: 'rolled', roll: { total, success: null, margin: null } });
  ctx.tell({
    text: title,
    aside: formatNumber(total),
    about,
    breakdown: [[...lines, totalLine('Total', total)]],
  });
}
