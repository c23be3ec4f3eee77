/** One stat: its field on a sheet, and what its value is worth in a formula. */

import { parseFormula, type Formula } from '../../../dice/notation';
import { findChoice, readField, type Choice, type FieldKind } from '../../../forms/fields';
import { listed } from '../../../forms/lists';
import type { EntryOf } from '../../../model/definition';
import { MOST_OF_A_STAT } from '../../../model/definition/sheet';
import { onceFor } from '../../../util/memo';
import { attempt } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { labelOf } from './names';

export type Stat = EntryOf<'stats'>;
export type StatValue = string | number;
export type Worth = Formula | number;

const LONGEST_TEXT = 2000;

/** Such as "knife=1d4, sword=1d8". A choice without a worth counts as 0. */
export const choicesOf = onceFor((stat: Stat): (Choice & { worth: string })[] =>
  listed(stat.choices).map((each) => {
    const [, label = '', worth = ''] = /^([^=:]*)[=:]?(.*)$/s.exec(each) ?? [];
    return { value: normalized(label), label: labelOf({ name: label.trim() }), worth: worth.trim() };
  }),
);

export function kindOf(stat: Stat): FieldKind {
  const { kind, min, max } = stat;
  if (kind === 'number')
    return { kind, min: min === '' ? -MOST_OF_A_STAT : min, max: max === '' ? MOST_OF_A_STAT : max };
  if (kind === 'choice') return { kind, choices: choicesOf(stat) };
  return kind === 'dice' ? { kind } : { kind: 'text', longest: LONGEST_TEXT };
}

/** Reads a value as its stat's field would, and refuses one that does not fit. */
export const readStat = (stat: Stat, typed: string): StatValue =>
  readField({ key: stat.name, label: labelOf(stat), blank: '', ...kindOf(stat) }, typed) as StatValue;

export const defaultOf = onceFor((stat: Stat): StatValue => {
  const read = attempt(() => readStat(stat, stat.default));
  return read.kind === 'value' ? read.value : '';
});

/**
 * A stat's value on a sheet. One that was stored while the stat was of another kind, or had other choices, stays stored
 * and counts as the default.
 */
export function valueOn(sheet: Readonly<Record<string, unknown>>, stat: Stat): StatValue {
  const held = sheet[stat.key];
  if (typeof held === 'number' && stat.kind === 'number') return held;
  if (typeof held !== 'string' && typeof held !== 'number') return defaultOf(stat);
  const read = attempt(() => readStat({ ...stat, min: '', max: '' }, String(held)));
  return read.kind === 'value' ? read.value : defaultOf(stat);
}

const worthOfDice = (text: string): Worth => {
  const formula = parseFormula(text || '0');
  return formula.dice.length > 0 ? formula : formula.flat;
};

/** With an `entry`, it is 1 where the value holds that entry. A list is worth as many entries as it has. */
export function worthOf(stat: Stat, value: StatValue, entry?: string): Worth {
  if (entry !== undefined) return Number(listed(String(value)).map(normalized).includes(normalized(entry)));
  if (typeof value === 'number') return value;
  if (stat.kind === 'list') return listed(value).length;
  if (stat.kind === 'dice') return worthOfDice(value);
  const choices = stat.kind === 'choice' ? choicesOf(stat) : [];
  return worthOfDice(choices.find((each) => each === findChoice(choices, value))?.worth ?? '');
}
