/** Short ways to declare one field of a `defineFields`. The last argument of each takes help, aliases, a default and so on. */

import { upperFirst } from 'es-toolkit';
import type { z } from 'zod';
import { choicesOf, type Choice, type FieldKind, type FieldLooks } from './fields';
import type { Value } from './values';

export interface SpecDetails extends Partial<FieldLooks> {
  /** The heading under which forms show it. */
  group?: string;
  /** What it holds until something is typed. Without one, the property is left out until then. */
  default?: unknown;
  /** The property is left out while it is 0, off or empty, so that a sheet without it stays as it was stored. */
  sparse?: boolean;
  /** What may be stored, where that is not what its kind implies. */
  schema?: z.ZodType;
  /** Turns what was typed into what the rules read, and `print` turns that back for a form. */
  parse?(value: never): unknown;
  print?(parsed: never): Value;
}

/** A field before it has a name. Its key in forms and commands is its property's name in kebab case, unless it gives one. */
export type FieldSpec = SpecDetails & { label: string } & FieldKind;

type Spec<Kind extends FieldKind, More> = Kind & { label: string } & NoInfer<More>;

export const int = <const More extends SpecDetails & { usual?: number; orDice?: boolean } = object>(
  label: string,
  min: number,
  max: number,
  more?: More,
): Spec<{ kind: 'number'; min: number; max: number }, More> => ({
  kind: 'number',
  label,
  min,
  max,
  ...(more as More),
});

export const toggle = <const More extends SpecDetails = object>(
  label: string,
  more?: More,
): Spec<{ kind: 'toggle' }, More> => ({
  kind: 'toggle',
  label,
  ...(more as More),
});

export const dice = <const More extends SpecDetails = object>(
  label: string,
  more?: More,
): Spec<{ kind: 'dice' }, More> => ({
  kind: 'dice',
  label,
  ...(more as More),
});

export const text = <
  const More extends SpecDetails & { check?(text: string): void; suggestions?: readonly string[] } = object,
>(
  label: string,
  longest: number,
  more?: More,
): Spec<{ kind: 'text'; longest: number }, More> => ({ kind: 'text', label, longest, ...(more as More) });

/** `choices` are labels by value, or a list where they need aliases or an order of their own. */
export const choice = <Key extends string, const More extends SpecDetails = object>(
  label: string,
  choices: Readonly<Record<Key, string>> | readonly Choice<Key>[],
  more?: More,
): Spec<{ kind: 'choice'; choices: readonly Choice<Key>[] }, More> => ({
  kind: 'choice',
  label,
  choices: Array.isArray(choices) ? choices : choicesOf(choices as Record<Key, string>),
  ...(more as More),
});

/** Choices whose labels are their own values with a capital letter. */
export const capitalised = <const Key extends string>(
  values: readonly Key[],
  aliasesOf?: (value: Key) => string[],
): Choice<NoInfer<Key>>[] =>
  values.map((value) => ({
    value,
    label: upperFirst(value),
    ...(aliasesOf && { aliases: aliasesOf(value) }),
  }));

/** One field for each name, all made alike. */
export const eachOf = <const Name extends string, const Made extends FieldSpec>(
  names: readonly Name[],
  make: (name: Name) => Made,
): Record<Name, Made> => Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Made>;
