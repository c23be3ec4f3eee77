import { mapValues } from 'es-toolkit';
import { defineFields } from '../../../forms/define';
import { choice, text } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import { normalized } from '../../../util/text';
import type { Theme } from './theme';
import { CAVE } from './themes/cave';
import { CRYPT } from './themes/crypt';
import { KEEP } from './themes/keep';
import { SEWER } from './themes/sewer';

const THEME_TABLE = { crypt: CRYPT, cave: CAVE, keep: KEEP, sewer: SEWER };
export const THEMES: Readonly<Record<string, Theme>> = THEME_TABLE;

/** The rooms of each level. */
export const SIZES = {
  small: { label: 'Small: 6 rooms', levels: [6] },
  medium: { label: 'Medium: 11 rooms', levels: [11] },
  large: { label: 'Large: 22 rooms, 2 levels', levels: [12, 10] },
  huge: { label: 'Huge: 42 rooms, 3 levels', levels: [15, 15, 12] },
};

const labelOf = ({ label }: { label: string }): string => label;

export const RECIPE = {
  theme: choice('Theme', mapValues(THEME_TABLE, labelOf), { key: 'theme', default: 'crypt' }),
  size: choice('Size', mapValues(SIZES, labelOf), { key: 'size', default: 'medium' }),
  seed: text('Seed', 40, {
    key: 'seed',
    default: '1',
    help: 'Any word or number. The same seed gives the same dungeon.',
  }),
};
const FIELDS = defineFields(RECIPE);

export const USUAL_RECIPE: RawFields = FIELDS.blank;

export function readRecipe(raw: RawFields): { theme: Theme; levels: readonly number[]; seed: string } {
  const { theme, size, seed } = FIELDS.read(raw);
  return {
    theme: THEME_TABLE[theme],
    levels: SIZES[size].levels,
    seed: normalized(`${theme} ${size} ${seed}`),
  };
}
