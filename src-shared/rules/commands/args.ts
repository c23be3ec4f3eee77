/**
 * The kinds of argument that a command can take. Each is a plain description, from which come the command's type and
 * schema, its inputs in an amendment, its blank form, its plain verb and its random values in the tests.
 */

import { z } from 'zod';
import { choicesOf, type Choice, type FormField } from '../../forms/fields';
import { rawFieldsSchema, type RawFields } from '../../forms/values';
import { rectSchema, segmentSchema, tileSchema } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { RuleSystem } from '../system/system';

/** The table at which a command is given. */
export interface ArgContext {
  system: RuleSystem;
  state: PlayState;
}

/** A value that is fixed, or is worked out from the table and from the command's other arguments. */
export type Lookup<Value> = Value | ((table: ArgContext, command: never) => Value);

export const lookUp = <Value>(lookup: Lookup<Value>, table: ArgContext, command: object): Value =>
  lookup instanceof Function ? lookup(table, command as never) : lookup;

interface Details<Value> {
  /** The placeholder of an empty input, which says what leaving it empty means. */
  blank?: string;
  /** A form folds the input away while it is empty, or, if it is `rare`, whenever a played step is being changed. */
  tucked?: 'whileEmpty' | 'rare';
  /** Whether the argument applies, given the others. */
  shownIf?(command: never, table: ArgContext): boolean;
  /** The arguments that depend on this one, with the values that they go back to when it is changed. */
  resets?: object;
  /** The value in a blank form, where that is not the usual one of its kind. */
  initial?(table: ArgContext): Value | undefined;
}

interface CreatureDetails {
  /** Heroes who are away tonight can be named too. */
  absent?: boolean;
  /** An empty list stands for the whole party. */
  partyIfEmpty?: boolean;
  /** What a form offers in place of the creatures at the table. */
  among?: Lookup<readonly Choice[]>;
}

type Kind =
  | ({ kind: 'creature' | 'creatures' } & CreatureDetails)
  /** With a `field`, a form shows that field's control in place of a text box. */
  | { kind: 'text'; field?: FormField }
  | { kind: 'whole'; min: number; max: number }
  | { kind: 'choice'; choices: Lookup<readonly Choice[]> }
  /** A form always shows the first `needed` fields, and the others once they hold something. */
  | { kind: 'options'; fields: Lookup<readonly FormField[]>; needed?: number }
  | { kind: 'custom'; parts(table: ArgContext, command: never): Part[] }
  | { kind: 'toggle' | 'tile' | 'tiles' | 'rect' | 'segments' | 'copy' | 'internal' };

export type Arg<Value = unknown> = Kind &
  Details<Value> & { label: string; schema: z.ZodType<Value>; isOptional?: true };

/** One input of a `custom` argument. `change` gives the arguments that a new value alters. */
export interface Part {
  key: string;
  arg: Arg;
  value: unknown;
  change(value: unknown): object;
}

export const part = <Value>(
  key: string,
  arg: Arg<Value>,
  value: Value,
  change: (value: Value) => object,
): Part => ({ key, arg, value, change });

export const optional = <Value>(arg: Arg<Value>): Arg<Value | undefined> & { isOptional: true } => ({
  ...arg,
  schema: arg.schema.optional(),
  isOptional: true,
});

const ofKind =
  <Value, More = unknown>(kind: Kind['kind'], schema: z.ZodType<Value>, usualLabel: string = '') =>
  (label: string = usualLabel, details?: Details<Value> & More): Arg<Value> =>
    ({ kind, label, schema, ...details }) as Arg<Value>;

export const creature = ofKind<string, CreatureDetails>('creature', z.string(), 'Who');
export const creatures = ofKind<string[], CreatureDetails>('creatures', z.array(z.string()), 'Target');
/** Text is stored as it was typed, and the rule reads it. */
export const text = ofKind<string, { field?: FormField }>('text', z.string());
export const toggle = ofKind('toggle', z.boolean());
export const tile = ofKind('tile', tileSchema, 'Tile');
export const tiles = ofKind('tiles', z.array(tileSchema), 'Tiles');
export const rect = ofKind('rect', rectSchema, 'Corners');
export const segments = ofKind('segments', z.array(segmentSchema), 'Ends');

/** The limits are those of the input. `schema` says what may be stored. */
export const whole = (
  label: string,
  min: number,
  max: number,
  details?: Details<number> & { schema?: z.ZodType<number> },
): Arg<number> => ({ kind: 'whole', label, min, max, schema: z.number(), ...details });

/** One of some fixed values, given with their labels. */
export const choice = <Key extends string>(
  label: string,
  labels: Readonly<Record<Key, string>>,
  details?: Details<NoInfer<Key>>,
): Arg<Key> => ({
  kind: 'choice',
  label,
  choices: choicesOf(labels),
  schema: z.enum(Object.keys(labels) as Key[]),
  ...details,
});

/** One of some things that depend on the table, such as the rooms of the party's level. */
export const choiceFrom = (
  label: string,
  choices: Lookup<readonly Choice[]>,
  details?: Details<string>,
): Arg<string> => ({ kind: 'choice', label, choices, schema: z.string(), ...details });

export const side = choice('Side', { party: 'Party', allies: 'Allies', neutral: 'Neutral', foes: 'Foes' });

/** Things with an id and a name, such as creatures or waves, as the choices of an argument. */
export const byName = (things: readonly { id: string; name: string }[] = []): Choice[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));

/** A set of `key=value` options, stored as they were typed. */
export const options = (
  fields: Lookup<readonly FormField[]>,
  details?: Details<RawFields> & { needed?: number },
): Arg<RawFields> => ({ kind: 'options', label: 'Options', fields, schema: rawFieldsSchema, ...details });

/** A copy of something from prep, which the command carries so that a later edit changes nothing in play. */
export const copy = <Value>(schema: z.ZodType<Value>): Arg<Value> => ({ kind: 'copy', label: '', schema });

/** Bookkeeping that Retcon fills in and the DM never gives, such as the id of an effect. */
export const internal = <Value>(schema: z.ZodType<Value>): Arg<Value> => ({
  kind: 'internal',
  label: '',
  schema,
});

/** An argument of any other shape, which lists its own inputs. */
export const custom = <Value>(
  schema: z.ZodType<Value>,
  parts: (table: ArgContext, command: never) => Part[],
  initial?: (table: ArgContext) => NoInfer<Value> | undefined,
): Arg<Value> => ({ kind: 'custom', label: '', schema, parts, initial });

/** The creature that a blank form starts with. */
export const likeliestActor = ({ state }: ArgContext): Creature | undefined =>
  state.creatures.find(({ id }) => id === state.fight.active) ?? state.creatures[0];

/** The input that says whose entry it is, in a list that has only one, as that of a blank form does. */
export const ownerParts = (key: string, entries: readonly { creature: string }[]): Part[] =>
  (entries.length === 1 ? entries : []).map((entry) =>
    part('who', creature('Who', { tucked: 'rare' }), entry.creature, (creature) => ({
      [key]: [{ ...entry, creature }],
    })),
  );
