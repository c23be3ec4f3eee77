import { readFields, type FormField } from '../../../forms/fields';
import type { RawFields } from '../../../forms/values';
import { normalized } from '../../../util/text';
import type { Theme } from './theme';
import { CAVE } from './themes/cave';
import { CRYPT } from './themes/crypt';
import { KEEP } from './themes/keep';
import { SEWER } from './themes/sewer';

export const THEMES: Readonly<Record<string, Theme>> = { crypt: CRYPT, cave: CAVE, keep: KEEP, sewer: SEWER };

/** The rooms of each level. */
export const SIZES: Readonly<Record<string, { label: string; levels: readonly number[] }>> = {
  small: { label: 'Small: 6 rooms', levels: [6] },
  medium: { label: 'Medium: 11 rooms', levels: [11] },
  large: { label: 'Large: 22 rooms, 2 levels', levels: [12, 10] },
  huge: { label: 'Huge: 42 rooms, 3 levels', levels: [15, 15, 12] },
};

const choicesIn = (table: Readonly<Record<string, { label: string }>>): { value: string; label: string }[] =>
  Object.entries(table).map(([value, { label }]) => ({ value, label }));

export const RECIPE = {
  theme: { key: 'theme', label: 'Theme', kind: 'choice', choices: choicesIn(THEMES) },
  size: { key: 'size', label: 'Size', kind: 'choice', choices: choicesIn(SIZES) },
  seed: {
    key: 'seed',
    label: 'Seed',
    kind: 'text',
    longest: 40,
    help: 'Any word or number. The same seed gives the same dungeon.',
  },
} satisfies Record<string, FormField>;

export const USUAL_RECIPE: RawFields = { theme: 'crypt', size: 'medium', seed: '1' };

export function readRecipe(typed: RawFields): { theme: Theme; levels: readonly number[]; seed: string } {
  const { theme, size, seed } = readFields(Object.values(RECIPE), { ...USUAL_RECIPE, ...typed });
  return {
    theme: THEMES[String(theme)] ?? CRYPT,
    levels: SIZES[String(size)]?.levels ?? [],
    seed: normalized(`${theme} ${size} ${seed}`),
  };
}
