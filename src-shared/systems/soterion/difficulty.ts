import { upperFirst } from 'es-toolkit';
import type { Choice, FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { houseNumber } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { PAST_IMPOSSIBLE } from './house';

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

export const KIT_CHOICES: readonly Choice[] = KITS.map((kit) => ({
  value: kit,
  label: `${upperFirst(kit)} (${TARGET_NUMBERS[KIT_CATEGORIES[kit]]})`,
}));

export const kitField = (blank: string): FormField => ({
  key: 'kit',
  label: 'Kit',
  kind: 'choice',
  choices: KIT_CHOICES,
  blank,
});

export const categoryName = (category: Category): string =>
  `${upperFirst(category)} ${TARGET_NUMBERS[category]}`;

function categoryLabel(category: Category, examples: Examples): string {
  const example = examples[category];
  return example ? `${categoryName(category)}: ${example}` : categoryName(category);
}

export const difficultyField = (examples: Examples = {}, label: string = 'Difficulty'): FormField => ({
  key: 'difficulty',
  label,
  kind: 'choice',
  wide: Object.keys(examples).length > 0,
  blank: categoryLabel('easy', examples),
  choices: CATEGORIES.map((category) => ({
    value: category,
    label: categoryLabel(category, examples),
    aliases: [String(TARGET_NUMBERS[category])],
  })),
});

export const categoryIn = ({ difficulty = 'easy' }: Values): Category => difficulty as Category;

export const baseOf = (category: Category): Bonus => ({
  label: upperFirst(category),
  value: TARGET_NUMBERS[category],
});

/** What a task gains by being some categories harder. */
export function harderBy(category: Category, steps: number, label: string, house: Values): Bonus {
  const place = CATEGORIES.indexOf(category) + steps;
  const beyond = Math.max(0, place - CATEGORIES.length + 1) * houseNumber(house, PAST_IMPOSSIBLE);
  return {
    label,
    value: TARGET_NUMBERS[CATEGORIES[place] ?? 'impossible'] + beyond - TARGET_NUMBERS[category],
  };
}
