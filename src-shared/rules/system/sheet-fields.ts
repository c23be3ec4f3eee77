import { omit } from 'es-toolkit';
import type { BoundField } from '../../forms/define';
import type { FormField } from '../../forms/fields';
import type { Value } from '../../forms/values';

/** A field that stands for one property of a sheet. */
export function property<Sheet>(name: keyof Sheet, group: string, field: FormField): BoundField<Sheet> {
  return {
    ...field,
    group,
    get: (sheet) => sheet[name] as Value,
    set: (sheet, value) => ({ ...sheet, [name]: value }),
  };
}

/** An object with this under a key, or without the key where it is 0 or empty. */
export const withOptional = <Thing extends object>(thing: Thing, name: keyof Thing, value: Value): Thing =>
  value ? { ...thing, [name]: value } : (omit(thing, [name]) as Thing);

/** A seldom used property that a sheet leaves out while it is 0 or empty, so that one without it stays as it was. */
export function optionalProperty<Sheet extends object>(
  name: keyof Sheet,
  group: string,
  field: FormField,
): BoundField<Sheet> {
  return {
    ...field,
    group,
    rare: true,
    get: (sheet) => (sheet[name] as Value | undefined) ?? '',
    set: (sheet, value) => withOptional(sheet, name, value),
  };
}
