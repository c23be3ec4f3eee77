/**
 * This folder is the ability editor without its window: which inputs an activity has, and what each does to it.
 * Text that cannot be read yet, such as the dice “2d”, stays in its place in the activity, where `checkActivity` refuses it.
 */

import { upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { readField, typedForm, type FormField } from '../../forms/fields';
import { choice, type FieldSpec } from '../../forms/specs';
import type { Value } from '../../forms/values';
import { activitySchema, type Activity } from '../../model/activity';
import { valueAt, withValueAt } from '../../util/paths';
import { attempt } from '../../util/refusal';
import { normalized } from '../../util/text';
import { bandEndingAt } from '../ranges';
import type { Terms } from '../system/terms';

/** What is being written. A trap has no user, and an enchantment mostly works by itself. */
export type Variant = 'ability' | 'trap' | 'enchantment';

/** One input, with what it shows and what the thing becomes when something else is put in it. */
export interface Slot<Thing> {
  field: FormField;
  text: string;
  set(text: string): Thing;
}

/** A copy with the value at a path such as "amount.formula" replaced, or taken out where it is undefined. */
export const withValue = <Thing>(thing: Thing, path: string, value: unknown): Thing =>
  withValueAt(thing, path.split('.'), value) as Thing;

function readOrKept(field: FormField, text: string): Value | undefined {
  const read = attempt(() => readField(field, text));
  if (read.kind === 'refusal') return text;
  return read.value === '' || read.value === false ? undefined : read.value;
}

/** The input for the value at a path. `stored` turns what was read into what is kept. */
export function slotAt<Thing>(
  thing: Thing,
  path: string,
  spec: FieldSpec,
  stored: (value: Value) => unknown = (value) => value,
): Slot<Thing> {
  const field = { ...spec, key: path } as FormField;
  const value = valueAt(thing, path.split('.')) as Value | undefined;
  return {
    field,
    text: value === undefined ? '' : typedForm(value),
    set(text) {
      const read = readOrKept(field, text);
      return withValue(thing, path, read === undefined ? undefined : stored(read));
    },
  };
}

/** An input that stands for more than one value, such as the shape of an area. */
export const slotFor = <Thing>(
  key: string,
  spec: FieldSpec,
  text: string,
  set: (text: string) => Thing,
): Slot<Thing> => ({ field: { ...spec, key } as FormField, text, set });

/** The same input, with a further step after each change. */
export const followedBy = <From, To>(slot: Slot<From>, step: (changed: From) => To): Slot<To> => ({
  ...slot,
  set: (text) => step(slot.set(text)),
});

/** An input of tiles, as one that shows and takes the game's unit. A distance between two tiles is rounded down. */
export function inUnit<Thing>({ unit }: Terms, slot: Slot<Thing>): Slot<Thing> {
  const { field: ofTiles } = slot;
  if (!unit || ofTiles.kind !== 'number') return slot;
  const label = ofTiles.label.replace('tiles', unit.name).replace('Tiles', upperFirst(unit.name));
  const field = { ...ofTiles, label, max: ofTiles.max * unit.perTile };
  const tiles = readOrKept(ofTiles, slot.text);
  return {
    field,
    text: typeof tiles === 'number' ? String(tiles * unit.perTile) : slot.text,
    set(text) {
      const read = readOrKept(field, text);
      return slot.set(
        typeof read === 'number' ? String(Math.max(field.min, Math.floor(read / unit.perTile))) : text,
      );
    },
  };
}

/** In a game with bands of distance, an input that sets an activity's range to one of them. */
export function bandSlots({ ranges }: Terms, activity: Activity): Slot<Activity>[] {
  if (!ranges) return [];
  const choices = ranges.map(({ name }) => ({ value: name, label: upperFirst(name) }));
  const blank = activity.range === undefined ? 'as usual' : 'no band';
  const set = (name: string): Activity =>
    withValue(activity, 'range', ranges.find((band) => band.name === name)?.tiles);
  const text = bandEndingAt({ ranges }, activity.range ?? 0) ?? '';
  return [slotFor('band', choice('Range', choices, { blank }), text, set)];
}

/** Names of conditions, counters and types of damage are kept in lower case, as the phrases keep them. */
export const asName = (value: Value): string => normalized(String(value));

/** The names in a list that is parted by commas, or undefined where there are none. */
export function namesIn(typed: string): string[] | undefined {
  const names = typed.split(',').flatMap((name) => name.trim() || []);
  return names.length > 0 ? names : undefined;
}

function isHalfTyped(thing: unknown, issue: z.core.$ZodIssue): boolean {
  if (typeof valueAt(thing, issue.path) !== 'string') return false;
  if (issue.code === 'invalid_type') return issue.expected === 'number';
  return issue.code === 'custom' || issue.path.at(-1) === 'by';
}

/** An activity as the editor may leave it, for a form's draft. */
export const activityDraftSchema: z.ZodType<Activity> = z.custom<Activity>((thing) =>
  (activitySchema.safeParse(thing).error?.issues ?? []).every((issue) => isHalfTyped(thing, issue)),
);
