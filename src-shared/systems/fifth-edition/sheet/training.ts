/** The saves and skills that a sheet lists, as in “int, wis” or “perception +4, stealth expertise”. */

import { z } from 'zod';
import { findChoice, type Choice } from '../../../forms/fields';
import { listed } from '../../../forms/lists';
import { refuse } from '../../../util/refusal';
import { normalized, oneOf, signed } from '../../../util/text';

/** A number is the whole bonus, as a stat block prints it. */
export const trainingSchema = z.record(z.string(), z.union([z.enum(['proficient', 'expertise']), z.int()]));
export type Training = z.infer<typeof trainingSchema>;

export function readTraining(what: string, choices: readonly Choice[], typed: string): Training {
  const entries = listed(typed).map((entry) => {
    const tidy = normalized(entry).replace(/[−–]/, '-').replace(/['’]/, '');
    const [, name = '', expert, bonus] =
      /^(.*?)(?: (expert|expertise|x2)|[ :=]*([+-]? ?\d{1,2}))?$/.exec(tidy) ?? [];
    const { value } =
      findChoice(choices, name) ??
      refuse(`${what} is ${oneOf(choices.map((each) => each.value))}, not “${entry.trim()}”.`);
    return [value, bonus ? Number(bonus.replace(' ', '')) + 0 : expert ? 'expertise' : 'proficient'] as const;
  });
  return Object.fromEntries(entries);
}

export const trainingText = (training: Training): string =>
  Object.entries(training)
    .map(([name, how]) =>
      how === 'proficient' ? name : `${name} ${how === 'expertise' ? how : signed(how)}`,
    )
    .join(', ');
