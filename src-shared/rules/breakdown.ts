import type { Rolled } from '../dice/evaluate';
import { diceOnly, formulaText, type Formula } from '../dice/notation';
import type { Line } from '../model/log-entry';
import { formatNumber, signed } from '../util/text';
import type { RollRequest, StepContext } from './context';
import type { Bonus, PlannedRoll } from './system/rolls';

export function totalOf(bonuses: readonly Bonus[]): number {
  let total = 0;
  for (const { value } of bonuses) total += value;
  return total;
}

export const bonusLines = (bonuses: readonly Bonus[]): Line[] =>
  bonuses.filter(({ value }) => value !== 0).map(({ label, value }) => ({ label, value: signed(value) }));

/** Such as "Strength +2", for each bonus that changes anything. */
export const bonusTexts = (bonuses: readonly Bonus[]): string[] =>
  bonusLines(bonuses).map(({ label, value }) => `${label} ${value}`);

export const sumText = (start: string, bonuses: readonly Bonus[]): string =>
  [start, ...bonusTexts(bonuses)].join(', ');

export const totalLine = (label: string, total: number): Line => ({
  label,
  value: formatNumber(total),
  tone: 'total',
});

function originOf(dice: Rolled['dice']): string {
  const typed = dice.filter((die) => die.typed).length;
  return typed === 0 ? ', rolled' : typed === dice.length ? ', typed' : ', partly typed';
}

export const diceLine = (label: string, { dice }: Rolled): Line => ({ label: label + originOf(dice), dice });

/** The label that a line of dice was given, without the words for where they came from. */
export const diceLabelOf = ({ label, dice = [] }: Line): string => label.replace(originOf(dice), '');

/** A formula as a roll whose flat part gets a line of its own. */
export const planned = (formula: Formula, label: string = 'Bonus'): PlannedRoll => ({
  dice: diceOnly(formula),
  bonuses: [{ label, value: formula.flat }],
});

export const plannedFormula = ({ dice, bonuses }: PlannedRoll): Formula => ({
  dice: dice.dice,
  flat: dice.flat + totalOf(bonuses),
});

export interface MadeRoll extends Rolled {
  lines: Line[];
}

export function makeRoll<Sheet>(ctx: StepContext<Sheet>, plan: PlannedRoll, request: RollRequest): MadeRoll {
  const rolled = ctx.roll(plannedFormula(plan), request);
  const { total, dice } = rolled;
  if (!ctx.isWorded) return { total, dice, lines: [] };
  const diceLines = dice.length > 0 ? [diceLine(formulaText(plan.dice), rolled)] : [];
  return { total, dice, lines: [...diceLines, ...bonusLines(plan.bonuses)] };
}
