/** Survival: Scavenge and Hunt. */

import { chanceOfAtLeast } from '../../../dice/odds';
import { gainItem, itemText } from '../../../features/inventory/kit';
import type { Item } from '../../../model/item';
import { plannedFormula } from '../../../rules/breakdown';
import { percent } from '../../../util/text';
import { adding, type SkillCheck } from './skill-check';

const HOUR = 3600;

/** The least margin for each of the three yields. */
const BANDS = [
  { least: 0, label: '0 or 1' },
  { least: 2, label: '2 or 3' },
  { least: 4, label: '4 or more' },
] as const;

type Yield = Pick<Item, 'name' | 'count' | 'note'> & { text: string };

const meals = (name: string, note: string): Yield[] =>
  [2, 4, 12].map((count) => ({ name, count, note, text: `${count} small meals, or ${count / 2} large` }));

const wood = (name: string, text: string): Yield => ({ name, count: 1, note: `${text}.`, text });

function foraging(
  heading: Pick<SkillCheck, 'key' | 'label' | 'help' | 'success'>,
  yields: readonly Yield[],
): SkillCheck {
  return {
    ...heading,
    ...adding('survival'),
    seconds: HOUR,
    notes: BANDS.map(({ label }, band) => ({ label: `By ${label}`, text: yields[band]?.text ?? '' })),
    oddsNote: (plan, difficulty) =>
      BANDS.slice(1)
        .map(
          ({ least }) =>
            `By ${least}+: ${percent(chanceOfAtLeast(plannedFormula(plan), difficulty + least) ?? 0)}`,
        )
        .join('. '),
    afterwards(ctx, { id, name: who }, margin) {
      const found = yields[BANDS.findLastIndex(({ least }) => margin >= least)];
      if (!found) return ctx.tell({ text: `${who} comes back with nothing`, aside: '1 hour', about: [id] });
      const { name, count, note } = found;
      gainItem(ctx, id, { name, count, note });
      ctx.tell({ text: `${who} brings back ${itemText(found)}`, aside: '1 hour', about: [id] });
    },
  };
}

export const FORAGING: readonly SkillCheck[] = [
  foraging(
    {
      key: 'scavenge',
      label: 'Scavenge food',
      help: 'Spends an hour gathering fruit and roots.',
      success: 'Food that needs no cooking',
    },
    meals('Foraged food', 'Each is a small meal, and two make a large one.'),
  ),
  foraging(
    {
      key: 'supplies',
      label: 'Scavenge supplies',
      help: 'Spends an hour gathering dry wood and the like.',
      success: 'Wood for a fire or a shelter',
    },
    [
      wood('Armful of wood', 'A small fire for a few hours'),
      wood('Bundle of wood', 'A large fire for the night, or a small shelter'),
      wood('Stack of wood', 'A large fire for the night with wood to spare, or a medium shelter'),
    ],
  ),
  foraging(
    {
      key: 'hunt',
      label: 'Hunt',
      help: 'Spends an hour after game.',
      success: 'Raw meat, which risks disease unless it is cooked',
    },
    meals('Raw meat', 'Cook it first, or risk disease. Each is a small meal, and two make a large one.'),
  ),
];
