import { z } from 'zod';
import { onceFor } from '../util/memo';

/** Whatever is deeper, in a value that a schema does not look into, is not passed. */
const DEEPEST_UNKNOWN = 16;

export function fitsIn(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((each) => fitsIn(levels - 1, each));
}

/** V8 does not optimise one function for all of a large union's options, so each is compiled apart, when it is first met. */
function byOption({ discriminator, options, checks = [] }: z.core.$ZodDiscriminatedUnionDef): z.ZodType {
  const optionFor = new Map<unknown, z.core.$ZodType>(
    options.flatMap((option) =>
      [...(option._zod.propValues?.[discriminator] ?? [])].map((tag) => [tag, option]),
    ),
  );
  return z
    .custom<never>((value) => {
      const option = optionFor.get((value as Record<string, unknown> | null)?.[discriminator]);
      return option !== undefined && isExactly(option, value);
    })
    .check(...checks);
}

function exactly(schema: z.core.$ZodType): z.core.$ZodType {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const changed = (changes: object): z.core.$ZodType => z.core.clone(schema, { ...def, ...changes });
  if ('coerce' in def && def.coerce) return z.never();
  switch (def.type) {
    case 'object': {
      const shape = Object.fromEntries(Object.entries(def.shape).map(([key, each]) => [key, exactly(each)]));
      return changed({ shape, catchall: z.never() });
    }
    case 'array':
      return changed({ element: exactly(def.element) });
    case 'tuple':
      return changed({ items: def.items.map(exactly), rest: def.rest && exactly(def.rest) });
    case 'record':
      return z
        .custom((value) => !Object.hasOwn(value ?? {}, '__proto__'))
        .pipe(changed({ valueType: exactly(def.valueType) }));
    case 'union':
      return 'discriminator' in def
        ? byOption(def as z.core.$ZodDiscriminatedUnionDef)
        : changed({ options: def.options.map(exactly) });
    case 'optional':
    case 'nullable':
    case 'nonoptional':
    case 'readonly':
      return changed({ innerType: exactly(def.innerType) });
    case 'unknown':
      return z.core.clone(schema as z.ZodUnknown).refine((value) => fitsIn(DEEPEST_UNKNOWN, value));
    case 'string':
      return def.checks?.some((check) => check._zod.def.check === 'overwrite') ? z.never() : schema;
    case 'number':
    case 'boolean':
    case 'null':
    case 'literal':
    case 'enum':
    case 'template_literal':
      return schema;
    default:
      return z.never();
  }
}

const compiled = onceFor((schema: z.core.$ZodType) => z.compile(exactly(schema)));

/**
 * True only where a schema would pass this value and change nothing in it, at a fraction of the cost of parsing. False
 * proves nothing, since it gives up on any kind of schema that could change a value.
 */
export const isExactly = (schema: z.core.$ZodType, value: unknown): boolean =>
  z.validate(compiled(schema), value);
