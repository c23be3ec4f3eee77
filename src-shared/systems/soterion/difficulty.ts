import { upperFirst } from 'es-toolkit';
import type { Choice } from '../../forms/fields';
import { choice } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { HOUSE } from './house';

export const CATEGORIES = ['easy', 'average', 'difficult', 'hard', 'heroic', 'impossible'] as const;
export type Category = (typeof CATEGORIES)[number];

export const TARGET_NUMBERS: Record<Category, number> = {
  easy: 9,
  average: 15,
  difficult: 21,
  hard: 27,
  heroic: 36,
  impossible: 48,
};

/** What each category stands for in one kind of task. */
export type Examples = Partial<Record<Category, string>>;

export const KITS = ['master', 'exceptional', 'good', 'average', 'poor', 'none'] as const;
export type Kit = (typeof KITS)[number];

export const KIT_CATEGORIES: Record<Kit, Category> = {
  master: 'easy',
  exceptional: 'average',
  good: 'difficult',
  average: 'hard',
  poor: 'heroic',
  none: 'impossible',
};

export const KIT_CHOICES: readonly Choice<Kit>[] = KITS.map((kit) => ({
  value: kit,
  label: `${upperFirst(kit)} (${TARGET_NUMBERS[KIT_CATEGORIES[kit]]})`,
}));

export const KIT = choice('Kit', KIT_CHOICES, { blank: 'the sheet’s' });

export const kitTerm = (kit: Kit): Bonus => ({
  label: kit === 'none' ? 'No kit' : `${upperFirst(kit)} kit`,
  value: TARGET_NUMBERS[KIT_CATEGORIES[kit]],
});

export const categoryName = (category: Category): string =>
  `${upperFirst(category)} ${TARGET_NUMBERS[category]}`;

function categoryLabel(category: Category, examples: Examples): string {
  const example = examples[category];
  return example ? `${categoryName(category)}: ${example}` : categoryName(category);
}

type DifficultyField = ReturnType<typeof choice<Category, { wide: boolean; blank: string }>>;

export const difficultyField = (examples: Examples, label: string = 'Difficulty'): DifficultyField => ({
  kind: 'choice',
  label,
  wide: Object.keys(examples).length > 0,
  blank: categoryLabel('easy', examples),
  choices: CATEGORIES.map((category) => ({
    value: category,
    label: categoryLabel(category, examples),
    aliases: [String(TARGET_NUMBERS[category])],
  })),
});

/** The base target number. A task is Easy unless the DM chooses another category. */
export const baseOf = (category: Category = 'easy'): Bonus => ({
  label: upperFirst(category),
  value: TARGET_NUMBERS[category],
});

/** What is added to the target number of a task that is some categories harder. */
export function harderBy(category: Category, steps: number, label: string, house: Values): Bonus {
  const place = CATEGORIES.indexOf(category) + steps;
  const beyond = Math.max(0, place - CATEGORIES.length + 1) * houseValue(house, HOUSE.pastImpossible);
  return {
    label,
    value: TARGET_NUMBERS[CATEGORIES[place] ?? 'impossible'] + beyond - TARGET_NUMBERS[category],
  };
}
