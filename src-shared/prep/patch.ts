import { dequal } from 'dequal';
import { z } from 'zod';
import { refuse } from '../util/refusal';
import { isRecord } from '../util/same-data';
import { splicesBetween } from './text-diff';

/** The difference between two JSON objects, which is stored so that an edit takes about its own size. */

/** The keys and indexes that lead to the text, list or object that changes. */
const pathSchema = z.array(z.union([z.string(), z.int().min(0)]));
type Path = z.infer<typeof pathSchema>;

const spliceSchema = z.object({ path: pathSchema, at: z.int().min(0), cut: z.int().min(0) });

export const patchSchema = z.array(
  z.union([
    spliceSchema.extend({ text: z.string() }),
    spliceSchema.extend({ items: z.array(z.unknown()) }),
    z.object({ path: pathSchema, set: z.record(z.string(), z.unknown()) }),
    z.object({ path: pathSchema, unset: z.array(z.string()) }),
  ]),
);
export type Patch = z.infer<typeof patchSchema>;
type Operation = Patch[number];

/** A patch for the thing that has this id. */
export const entryPatchSchema = z.object({ id: z.string(), patch: patchSchema });
export type EntryPatch = z.infer<typeof entryPatchSchema>;

/** A shorter text is stored whole. That keeps a picture's hash in one piece, which is how an export finds it. */
const SHORTEST_SPLICED = 100;

type JsonObject = Record<string, unknown>;

const fieldOf = (fields: JsonObject, key: string): unknown =>
  Object.hasOwn(fields, key) ? fields[key] : undefined;

/** Null where the value is better replaced whole. */
function diffValues(before: unknown, after: unknown, path: Path): Patch | null {
  if (isRecord(before) && isRecord(after)) return diffFields(before, after, path);
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after, path);
  if (typeof before === 'string' && typeof after === 'string' && after.length >= SHORTEST_SPLICED)
    return splicesBetween(before, after).map((splice) => ({ path, ...splice }));
  return null;
}

function diffFields(before: JsonObject, after: JsonObject, path: Path): Patch {
  const patch: Patch = [];
  const replaced: [string, unknown][] = [];
  for (const [key, value] of Object.entries(after)) {
    const old = fieldOf(before, key);
    if (value === undefined || dequal(old, value)) continue;
    const inner = diffValues(old, value, [...path, key]);
    if (inner) patch.push(...inner);
    else replaced.push([key, value]);
  }
  const unset = Object.keys(before).filter(
    (key) => before[key] !== undefined && fieldOf(after, key) === undefined,
  );
  if (replaced.length > 0) patch.push({ path, set: Object.fromEntries(replaced) });
  if (unset.length > 0) patch.push({ path, unset });
  return patch;
}

function diffLists(before: readonly unknown[], after: readonly unknown[], path: Path): Patch {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && dequal(before[head], after[head])) head++;
  let tail = 0;
  while (head + tail < shorter && dequal(before.at(-tail - 1), after.at(-tail - 1))) tail++;
  const items = after.slice(head, after.length - tail);
  if (before.length !== after.length) return [{ path, at: head, cut: before.length - head - tail, items }];
  return items.flatMap((item, index) => {
    const at = head + index;
    if (dequal(before[at], item)) return [];
    return diffValues(before[at], item, [...path, at]) ?? [{ path, at, cut: 1, items: [item] }];
  });
}

export const patchBetween = <Value extends object>(before: Value, after: Value): Patch =>
  diffFields(before as JsonObject, after as JsonObject, []);

export const misfit = (): never => refuse('An edit does not fit the thing that it changes.');

function operate(value: unknown, operation: Operation): unknown {
  if ('set' in operation) return isRecord(value) ? { ...value, ...operation.set } : misfit();
  if ('unset' in operation) {
    const fields = Object.entries(isRecord(value) ? value : misfit());
    return Object.fromEntries(fields.filter(([key]) => !operation.unset.includes(key)));
  }
  const { at, cut } = operation;
  if ('text' in operation)
    return typeof value === 'string' && at + cut <= value.length
      ? value.slice(0, at) + operation.text + value.slice(at + cut)
      : misfit();
  return Array.isArray(value) && at + cut <= value.length
    ? value.slice(0, at).concat(operation.items, value.slice(at + cut))
    : misfit();
}

function operateWithin(value: unknown, operation: Operation, depth: number): unknown {
  const key = operation.path[depth];
  if (key === undefined) return operate(value, operation);
  if (typeof key === 'number')
    return Array.isArray(value) && key < value.length
      ? value.with(key, operateWithin(value[key], operation, depth + 1))
      : misfit();
  return isRecord(value) && Object.hasOwn(value, key)
    ? { ...value, [key]: operateWithin(value[key], operation, depth + 1) }
    : misfit();
}

/** Gives a copy, which shares whatever the patch leaves alone. A patch that was made for something else is refused. */
export const applyPatch = <Value extends object>(value: Value, patch: Patch): Value =>
  patch.reduce<unknown>((result, operation) => operateWithin(result, operation, 0), value) as Value;
