import { formulaText } from '../dice/notation';
import { chanceOfAtLeast } from '../dice/odds';
import { choicesOf, type FormField } from '../forms/fields';
import { choice } from '../forms/specs';
import type { Value, Values } from '../forms/values';
import { refuse } from '../util/refusal';
import { formatNumber } from '../util/text';
import { makeRoll, plannedFormula, totalLine, type MadeRoll } from './breakdown';
import type { StepContext } from './context';
import { SECRET } from './secret';
import type { Check } from './system/actions';
import type { Forecast, PlannedRoll } from './system/rolls';

export const CHECK_OUTCOME: FormField = {
  key: 'outcome',
  label: 'Outcome',
  kind: 'choice',
  blank: 'by the roll',
  choices: choicesOf({ success: 'Success', failure: 'Failure' }),
  rare: true,
};

const CHECK_FIELDS: readonly FormField[] = [
  {
    key: 'target',
    label: 'Difficulty',
    aliases: ['difficulty', 'dc'],
    kind: 'number',
    min: -999,
    max: 999,
    blank: 'none',
  },
  { key: 'skill', label: 'Skill', aliases: ['stat'], kind: 'number', min: -999, max: 999, blank: '0' },
  { key: 'mod', label: 'DM’s modifier', kind: 'number', min: -999, max: 999, blank: '0' },
  SECRET,
  CHECK_OUTCOME,
];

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

/** Records and tells a roll against a difficulty, which a tie meets. Gives the margin, which a decree only just turns. */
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
  const plan = (house: Values, { skill = 0, mod = 0 }: Values): PlannedRoll => {
    const { dice, bonuses } = base(house);
    return {
      dice,
      bonuses: [
        ...bonuses,
        { label: 'Skill', value: Number(skill) },
        { label: 'DM’s modifier', value: Number(mod) },
      ],
    };
  };
  return {
    fields: CHECK_FIELDS,
    summary: (house) => formulaText(plannedFormula(base(house))),
    forecast: ({ house }, _actor, options) =>
      options.target === undefined
        ? undefined
        : forecastRoll(plan(house, options), Number(options.target), 'difficulty'),
    perform(ctx, actor, options) {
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
      else settleCheck(ctx, roll, Number(target), title, about, outcome);
    },
  };
}

/** Records and tells a roll that is against nothing. */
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

/** A margin agrees with the outcome even where that was decreed, or the dice failed by themselves. */
export const marginOf = (success: boolean, over: number): number =>
  success ? Math.max(0, over) : Math.min(-1, over);

/** The option by which the DM decrees an attack that can only hit or miss. */
export const HIT_OR_MISS = choice(
  'Outcome',
  { miss: 'Miss', hit: 'Hit' },
  { key: 'outcome', blank: 'by the roll', rare: true },
);
