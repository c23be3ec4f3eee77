/**
 * `defineFields` declares a sheet, a design or a set of options once, and gives its type, its schema, its defaults and
 * its form. What the DM types is parsed here, so that rules read typed values.
 */

import { kebabCase, mapValues, omit } from 'es-toolkit';
import { z } from 'zod';
import { formulaSchema } from '../dice/notation';
import type { Flat } from '../util/flat';
import { readFields, type Choice, type FormField } from './fields';
import type { FieldSpec } from './specs';
import type { RawFields, Value, Values } from './values';

/** Properties that belong together, such as the parts of a weapon. In a form, each is a field like any other. */
interface Group<Inner extends Specs> {
  entries: Inner;
  /** What may be stored, where that is more than its entries. */
  schema?: z.ZodType;
}

/** A property that no form shows, such as a list of abilities. */
interface Stored<Held> {
  schema: z.ZodType<Held>;
  default?: Held;
}

export interface Specs {
  readonly [name: string]: FieldSpec | Group<Specs> | Stored<unknown>;
}

export const group = <const Inner extends Specs>(entries: Inner): Group<Inner> => ({ entries });

export const stored = <Held>(schema: z.ZodType<Held>, blank: NoInfer<Held>): Required<Stored<Held>> => ({
  schema,
  default: blank,
});

export const storedList = <Item>(item: z.ZodType<Item>): Required<Stored<Item[]>> =>
  stored(z.array(item), []);

export type KindValue<Spec> = Spec extends { kind: 'number' }
  ? number | (Spec extends { orDice: true } ? string : never)
  : Spec extends { kind: 'toggle' }
    ? boolean
    : Spec extends { choices: readonly Choice<infer Key>[] }
      ? Key
      : string;

type ValueOf<Spec> =
  Spec extends Group<infer Inner>
    ? ValuesOf<Inner>
    : Spec extends { schema: z.ZodType<infer Held> }
      ? Held
      : | (Spec extends { parse(value: never): infer Parsed } ? Parsed : KindValue<Spec>)
        | (Spec extends { default: infer Blank extends '' | null } ? Blank : never);

type Always = { default: unknown } | { entries: unknown };

export type ValuesOf<S> = Flat<
  { -readonly [Name in keyof S as S[Name] extends Always ? Name : never]: ValueOf<S[Name]> } & {
    -readonly [Name in keyof S as S[Name] extends Always ? never : Name]?: ValueOf<S[Name]>;
  }
>;

/** A field that knows where in the whole its value is kept. */
export type BoundField<Whole> = FormField & {
  /** The heading under which forms show it. On a sheet, a field without one is a shorthand for the command language. */
  group?: string;
  get(whole: Whole): Value;
  set(whole: Whole, value: Value): Whole;
};

/** The fields of a form, in order, with all that follows from them. */
export interface Fields<Whole> extends ReadonlyArray<BoundField<Whole>> {
  schema: z.ZodType<Whole>;
  blank: Whole;
  /** Checks what was typed, and refuses it with the reason where it cannot be read. */
  read(raw: RawFields): Whole;
  /** The same for values that `readFields` has checked already. */
  from(values: Values): Whole;
}

export type Read<Defined> = Defined extends Fields<infer Whole> ? Whole : never;

type Thing = Record<string, unknown>;

/** Numbers have no limits here, since play can take one past what may be typed. */
function schemaOfKind(spec: FieldSpec): z.ZodType {
  if (spec.kind === 'number') return z.int();
  if (spec.kind === 'toggle') return z.boolean();
  if (spec.kind === 'choice') return z.enum(spec.choices.map(({ value }) => value));
  return spec.kind === 'dice' ? formulaSchema : z.string();
}

function schemaOf(spec: Specs[string]): z.ZodType {
  if ('entries' in spec) return spec.schema ?? z.object(mapValues(spec.entries, schemaOf));
  const schema = spec.schema ?? schemaOfKind(spec as FieldSpec);
  if (!('default' in spec)) return schema.optional();
  return spec.default === '' ? z.literal('').or(schema) : schema;
}

const blankOf = (specs: Specs): Thing =>
  Object.fromEntries(
    Object.entries(specs).flatMap(([name, spec]) =>
      'entries' in spec ? [[name, blankOf(spec.entries)]] : 'default' in spec ? [[name, spec.default]] : [],
    ),
  );

function bind(name: string, spec: FieldSpec): BoundField<Thing> {
  const { parse, print, sparse } = spec;
  return {
    key: kebabCase(name),
    ...spec,
    get: ({ [name]: held }) =>
      held === undefined || held === null ? '' : (print?.(held as never) ?? (held as Value)),
    set(whole, value) {
      const isEmpty = sparse ? !value : value === '';
      if (isEmpty) return 'default' in spec ? { ...whole, [name]: spec.default } : omit(whole, [name]);
      return { ...whole, [name]: parse ? parse(value as never) : value };
    },
  };
}

const fieldsOf = (specs: Specs): BoundField<Thing>[] =>
  Object.entries(specs).flatMap(([name, spec]) => {
    if (!('entries' in spec)) return 'kind' in spec ? bind(name, spec) : [];
    return fieldsOf(spec.entries).map((field): BoundField<Thing> => ({
      ...field,
      get: (whole) => field.get(whole[name] as Thing),
      set: (whole, value) => ({ ...whole, [name]: field.set(whole[name] as Thing, value) }),
    }));
  });

export function defineFields<const S extends Specs>(specs: S): Fields<ValuesOf<S>> {
  const fields = fieldsOf(specs);
  const blank = blankOf(specs);
  const from = (values: Values): Thing =>
    Object.keys(values).length === 0
      ? blank
      : fields.reduce((whole, field) => {
          const value = values[field.key];
          return value === undefined ? whole : field.set(whole, value);
        }, blank);
  const read = (raw: RawFields): Thing => from(readFields(fields, raw));
  const defined: Fields<Thing> = Object.assign(fields, {
    schema: z.object(mapValues(specs, schemaOf)),
    blank,
    from,
    read,
  });
  return defined as Fields<never>;
}

/** Puts fields under one heading, or gives them any other detail that they share. */
export const sharing = <const S extends Record<string, FieldSpec>>(
  details: Pick<FieldSpec, 'group' | 'rare' | 'wide'>,
  specs: S,
): S => mapValues(specs, (spec) => ({ ...details, ...spec })) as never;
