import type { Field } from '../../src-shared/play/fields';
import { PARCEL_SIZES } from '../../src-shared/prep/loot/parcels';
import { LONGEST_TITLE } from '../../src-shared/prep/names';
import { capitalised } from '../../src-shared/text';

export const NAME = { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_TITLE } satisfies Field;
export const LEVEL = { key: 'level', label: 'Level', kind: 'number', min: 1, max: 99 } satisfies Field;
export const SIZE = {
  key: 'size',
  label: 'Size',
  kind: 'choice',
  choices: PARCEL_SIZES.map((value) => ({ value, label: capitalised(value) })),
} satisfies Field;
