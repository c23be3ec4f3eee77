import { upperFirst } from 'es-toolkit';
import type { FormField } from '#shared/forms/fields';
import { choice, int } from '#shared/forms/specs';
import { LONGEST_TITLE } from '#shared/prep/names';
import { PARCEL_SIZES } from '#shared/prep/parcels';

export const NAME = { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_TITLE } satisfies FormField;
export const LEVEL = int('Level', 1, 99, { key: 'level' });
const SIZES = PARCEL_SIZES.map((value) => ({ value, label: upperFirst(value) }));
export const SIZE = choice('Size', SIZES, { key: 'size' });
