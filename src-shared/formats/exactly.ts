/** A quick check that a schema would pass a value unchanged, so that an import can store the file's own line. */

import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { onceFor } from '../util/memo';

/** A value that the schema does not look into, such as a sheet, passes only up to this depth. */
const DEEPEST_UNKNOWN = 16;

export function fitsIn(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((each) => fitsIn(levels - 1, each));
}

/** V8 does not optimise one function for all of a large union's options, so each is compiled apart, when it is first met. */
function byOption(union: z.ZodDiscriminatedUnion): z.ZodType {
  const { discriminator, checks = [] } = union.def;
  const options = new Map<unknown, z.ZodType>();
  return z
    .custom<never>((value) => {
      const tag = (value as Record<string, unknown> | null)?.[discriminator];
      let option = options.get(tag);
      if (!option) {
        const found: z.ZodType | undefined = z.getDiscriminatedOption(union, tag as never);
        if (found) options.set(tag, (option = compiled(found)));
      }
      return option !== undefined && z.validate(option, value);
    })
    .check(...checks);
}

/** A copy of a schema that rejects whatever the original would drop, fill in or convert. Cloning keeps its refinements. */
function exactly(given: unknown): z.ZodType {
  const schema = given as z.ZodType;
  const changed = (changes: object): z.ZodType => schema.clone({ ...schema.def, ...changes });
  if (given instanceof z.ZodObject)
    return changed({ shape: mapValues(given.shape, exactly), catchall: z.never() });
  if (given instanceof z.ZodArray) return changed({ element: exactly(given.element) });
  if (given instanceof z.ZodTuple) return changed({ items: given.def.items.map(exactly), rest: null });
  if (given instanceof z.ZodDiscriminatedUnion) return byOption(given);
  if (given instanceof z.ZodUnion) return changed({ options: given.options.map(exactly) });
  if (given instanceof z.ZodOptional || given instanceof z.ZodNullable)
    return changed({ innerType: exactly(given.unwrap()) });
  if (given instanceof z.ZodRecord) {
    const record = changed({ valueType: exactly(given.valueType) });
    return z.custom((value) => !Object.hasOwn(value ?? {}, '__proto__')).pipe(record);
  }
  if (schema.type === 'unknown') return schema.refine((value) => fitsIn(DEEPEST_UNKNOWN, value));
  // A string's checks include those that rewrite it, such as `trim`.
  if (schema.type === 'string' && schema.def.checks?.length) {
    const parser = z.compile(schema);
    return z.string().refine((value) => parser.safeParse(value).data === value);
  }
  const isPlain = ['string', 'number', 'boolean', 'null', 'literal', 'enum'].includes(schema.type);
  return isPlain && !('coerce' in schema.def) ? schema : z.never();
}

const compiled = onceFor((schema: z.ZodType) => z.compile(exactly(schema)));

/**
 * True only where a schema would pass this value and change nothing in it. It builds no copy, which makes a long import
 * about a sixth faster than parsing and comparing. False proves nothing, since it gives up on unusual kinds of schema.
 */
export const isExactly = (schema: z.ZodType, value: unknown): boolean => z.validate(compiled(schema), value);
