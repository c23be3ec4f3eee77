import { formulaText } from '../dice/notation';
import { chanceOfAtLeast } from '../dice/odds';
import { defineFields, type Read } from '../forms/define';
import { choice, int } from '../forms/specs';
import type { Value, Values } from '../forms/values';
import { refuse } from '../util/refusal';
import { formatNumber } from '../util/text';
import { makeRoll, plannedFormula, totalLine, type MadeRoll } from './breakdown';
import type { StepContext } from './context';
import { SECRET } from './secret';
import type { Check } from './system/actions';
import type { Forecast, PlannedRoll } from './system/rolls';

const DECREED = { key: 'outcome', blank: 'by the roll', rare: true } as const;

export const CHECK_OUTCOME = choice('Outcome', { success: 'Success', failure: 'Failure' }, DECREED);

/** The option by which the DM decrees an attack that can only hit or miss. */
export const HIT_OR_MISS = choice('Outcome', { miss: 'Miss', hit: 'Hit' }, DECREED);

const CHECK_FIELDS = defineFields({
  target: int('Difficulty', -999, 999, { aliases: ['difficulty', 'dc'], blank: 'none' }),
  skill: int('Skill', -999, 999, { aliases: ['stat'], blank: '0' }),
  mod: int('DM’s modifier', -999, 999, { blank: '0' }),
  secret: SECRET,
  outcome: CHECK_OUTCOME,
});

export function forecastRoll(plan: PlannedRoll, target: number, against: string): Forecast {
  const formula = plannedFormula(plan);
  return {
    chance: chanceOfAtLeast(formula, target),
    summary: `${formulaText(formula)} against ${against} ${formatNumber(target)}`,
    bonuses: plan.bonuses,
  };
}

export function decree<Sheet>(ctx: StepContext<Sheet>): void {
  ctx.emit({ type: 'overruled', reason: 'The outcome is decreed, not rolled.' });
}

/** Records and logs a roll against a difficulty, which a tie meets, and returns its margin. */
export function settleCheck<Sheet>(
  ctx: StepContext<Sheet>,
  { total, lines }: Pick<MadeRoll, 'total' | 'lines'>,
  target: number,
  title: string,
  about: string[],
  outcome?: Value,
): number {
  if (outcome) decree(ctx);
  const success = outcome ? outcome === 'success' : total >= target;
  const margin = marginOf(success, total - target);
  ctx.emit({ type: 'rolled', roll: { total, success, margin } });
  ctx.tell({
    text: `${title} ${success ? 'succeeds' : 'fails'}`,
    aside: `${formatNumber(total)} vs ${formatNumber(target)}`,
    verdict: success ? 'Success' : 'Failure',
    about,
    breakdown: [[...lines, totalLine(`Against difficulty ${formatNumber(target)}`, total)]],
  });
  return margin;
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
      return forecastRoll(plan(house, options), options.target, 'difficulty');
    },
    perform(ctx, actor, values) {
      const options = CHECK_FIELDS.from(values);
      const { target, outcome } = options;
      const title = actor ? `${actor.name}’s check` : 'A check';
      const about = actor ? [actor.id] : [];
      if (outcome && target === undefined) refuse('A check with no difficulty has no outcome to decree.');
      ctx.name(title);
      const roll = makeRoll(ctx, plan(ctx.state.house, options), {
        purpose: 'check',
        subject: actor?.id ?? null,
        label: title,
      });
      if (target === undefined) tellTotal(ctx, roll, title, about);
      else settleCheck(ctx, roll, target, title, about, outcome);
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

/** The margin of a roll. Its sign follows the outcome, even where the DM decreed that or the dice failed outright. */
export const marginOf = (success: boolean, over: number): number =>
  success ? Math.max(0, over) : Math.min(-1, over);
