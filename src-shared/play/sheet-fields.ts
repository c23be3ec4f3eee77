import type { Field } from './fields';
import type { Value } from './state';
import type { SheetField } from './system';

/** A field that stands for one property of a sheet. */
export function property<Sheet>(name: keyof Sheet, group: string, field: Field): SheetField<Sheet> {
  return {
    ...field,
    group,
    get: (sheet) => sheet[name] as Value,
    set: (sheet, value) => ({ ...sheet, [name]: value }),
  };
}
