import { upperFirst } from 'es-toolkit';
import type { FormField } from '#shared/forms/fields';
import { LONGEST_TITLE } from '#shared/prep/names';
import { PARCEL_SIZES } from '#shared/prep/parcels';

export const NAME = { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_TITLE } satisfies FormField;
export const LEVEL = { key: 'level', label: 'Level', kind: 'number', min: 1, max: 99 } satisfies FormField;
export const SIZE = {
  key: 'size',
  label: 'Size',
  kind: 'choice',
  choices: PARCEL_SIZES.map((value) => ({ value, label: upperFirst(value) })),
} satisfies FormField;
