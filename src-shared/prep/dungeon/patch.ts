import { dequal } from 'dequal';
import { isUndefined, omit, omitBy } from 'es-toolkit';
import { z } from 'zod';
import { doorSchema, GROUNDS, scenerySchema, sideLengthSchema } from '../../grid/battlefield';
import { rectSchema, segmentSchema, type Rect } from '../../grid/geometry';
import {
  dungeonSchema,
  levelSchema,
  lightSchema,
  placedTrapSchema,
  roomSchema,
  stairSchema,
  underlaySchema,
  type Dungeon,
  type Level,
} from '../../model/dungeon';
import { byId } from '../lists';
import { applyPatch, entryPatchSchema, misfit, patchBetween, patchSchema, type EntryPatch } from '../patch';

/** An edit is stored as what it changed, so that its size follows the gesture and not the map. */

interface Swap<Item> {
  put: Item[];
  /** The keys of the items that are removed. */
  remove: string[];
  /** Patches to items that were already there. */
  change?: EntryPatch[];
}

const swapOf = <Item>(item: z.ZodType<Item>): z.ZodOptional<z.ZodType<Swap<Item>>> =>
  z.object({ put: z.array(item), remove: z.array(z.string()) }).optional();

/** For items that hold text, which would be costly to store again for each edit. */
const patchingSwapOf = <Item>(item: z.ZodType<Item>): z.ZodOptional<z.ZodType<Swap<Item>>> =>
  z
    .object({ put: z.array(item), remove: z.array(z.string()), change: z.array(entryPatchSchema).optional() })
    .optional();

/** A column, a row, and the marks that are written from there. */
const runsSchema = z.array(z.tuple([z.int().min(0), z.int().min(0), z.string()])).optional();
type Runs = z.infer<typeof runsSchema>;

export const levelPatchSchema = z.object({
  id: z.string(),
  name: z.string().optional(),
  size: z.tuple([sideLengthSchema, sideLengthSchema]).optional(),
  underlay: underlaySchema.nullable().optional(),
  ground: runsSchema,
  heights: runsSchema,
  walls: swapOf(segmentSchema),
  doors: swapOf(doorSchema),
  scenery: swapOf(scenerySchema),
  dark: swapOf(rectSchema),
  caves: swapOf(rectSchema),
  lights: swapOf(lightSchema),
  rooms: patchingSwapOf(roomSchema),
  stairs: swapOf(stairSchema),
  traps: patchingSwapOf(placedTrapSchema),
});
type LevelPatch = z.infer<typeof levelPatchSchema>;

export const dungeonEditSchema = z.object({
  title: z.string(),
  name: z.string().optional(),
  /** Format 1 stored the notes whole. */
  notes: z.string().optional(),
  /** A patch to the dungeon's notes. */
  patch: patchSchema.optional(),
  /** Null takes the table away. */
  wandering: dungeonSchema.shape.wandering.nullable(),
  /** The levels that are added or deleted. */
  levels: swapOf(levelSchema),
  /** The ids of the levels, where an added one does not come last. */
  order: z.array(z.string()).optional(),
  changes: z.array(levelPatchSchema).optional(),
});
export type DungeonEdit = z.infer<typeof dungeonEditSchema>;

const byPlace = ({ x, y, w, h }: Rect): string => `${x},${y},${w},${h}`;

function swapBetween<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string,
  same: (old: Item | undefined, item: Item) => boolean = dequal,
): Swap<Item> | undefined {
  if (before === after) return undefined;
  const old = new Map(before.map((item) => [keyOf(item), item]));
  const kept = new Set(after.map(keyOf));
  const put = after.filter((item) => !same(old.get(keyOf(item)), item));
  const remove = [...old.keys()].filter((key) => !kept.has(key));
  return put.length + remove.length > 0 ? { put, remove } : undefined;
}

function patchingSwapBetween<Item extends { id: string }>(
  before: readonly Item[],
  after: readonly Item[],
): Swap<Item> | undefined {
  const swap = swapBetween(before, after, byId);
  if (!swap) return undefined;
  const old = new Map(before.map((item) => [item.id, item]));
  const change = swap.put.flatMap((item) => {
    const was = old.get(item.id);
    return was ? { id: item.id, patch: patchBetween(was, item) } : [];
  });
  return change.length > 0 ? { ...swap, put: swap.put.filter(({ id }) => !old.has(id)), change } : swap;
}

function swapped<Item extends object>(
  items: readonly Item[],
  swap: Swap<Item> | undefined,
  keyOf: (item: Item) => string,
): Item[] {
  // An untouched list stays the same object, which keeps its index by tile.
  if (!swap) return items as Item[];
  const all = new Map(items.map((item) => [keyOf(item), item]));
  for (const key of swap.remove) all.delete(key);
  for (const item of swap.put) all.set(keyOf(item), item);
  for (const { id, patch } of swap.change ?? []) all.set(id, applyPatch(all.get(id) ?? misfit(), patch));
  return [...all.values()];
}

/** Rows of a new size, with `mark` wherever there was nothing. */
export const fitted = (
  rows: readonly string[],
  [width, height]: readonly [number, number],
  mark: string,
): string[] => Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, mark));

function runsBetween(before: readonly string[], after: readonly string[]): Runs {
  const runs = after.flatMap((row, y): [number, number, string][] => {
    const old = before[y] ?? '';
    if (row === old) return [];
    let from = 0;
    let to = row.length;
    while (row[from] === old[from]) from++;
    while (row[to - 1] === old[to - 1]) to--;
    return [[from, y, row.slice(from, to)]];
  });
  return runs.length > 0 ? runs : undefined;
}

function written(rows: readonly string[], runs: Runs): readonly string[] {
  if (!runs) return rows;
  const result = [...rows];
  for (const [x, y, marks] of runs) {
    const row = result[y];
    if (row) result[y] = (row.slice(0, x) + marks + row.slice(x + marks.length)).slice(0, row.length);
  }
  return result;
}

const ifChanged = <Value>(before: Value, after: Value): Value | undefined =>
  dequal(before, after) ? undefined : after;

const withoutBlanks = <Patch extends object>(patch: Patch): Patch => omitBy(patch, isUndefined) as Patch;

export function levelPatch(before: Level, after: Level): LevelPatch {
  const old = before.field;
  const field = after.field;
  const size: [number, number] = [field.width, field.height];
  return withoutBlanks({
    id: after.id,
    name: ifChanged(before.name, after.name),
    size: ifChanged<[number, number]>([old.width, old.height], size),
    underlay: ifChanged(before.underlay, after.underlay),
    ground: runsBetween(fitted(old.ground, size, GROUNDS.rock.mark), field.ground),
    heights: runsBetween(fitted(old.heights, size, '0'), field.heights),
    walls: swapBetween(old.walls, field.walls, String),
    doors: swapBetween(old.doors, field.doors, byId),
    scenery: swapBetween(old.scenery, field.scenery, byId),
    dark: swapBetween(before.dark, after.dark, byPlace),
    caves: swapBetween(before.caves ?? [], after.caves ?? [], byPlace),
    lights: swapBetween(before.lights, after.lights, byId),
    rooms: patchingSwapBetween(before.rooms, after.rooms),
    stairs: swapBetween(before.stairs, after.stairs, byId),
    traps: patchingSwapBetween(before.traps, after.traps),
  });
}

export function patchedLevel(level: Level, patch: LevelPatch): Level {
  const { field } = level;
  const { size } = patch;
  const [width, height] = size ?? [field.width, field.height];
  const isSameField = !(size ?? patch.ground ?? patch.heights ?? patch.walls ?? patch.doors ?? patch.scenery);
  return {
    ...level,
    name: patch.name ?? level.name,
    underlay: patch.underlay === undefined ? level.underlay : patch.underlay,
    field: isSameField
      ? field
      : {
          width,
          height,
          ground: written(size ? fitted(field.ground, size, GROUNDS.rock.mark) : field.ground, patch.ground),
          heights: written(size ? fitted(field.heights, size, '0') : field.heights, patch.heights),
          walls: swapped(field.walls, patch.walls, String),
          doors: swapped(field.doors, patch.doors, byId),
          scenery: swapped(field.scenery, patch.scenery, byId),
        },
    dark: swapped(level.dark, patch.dark, byPlace),
    ...(patch.caves && { caves: swapped(level.caves ?? [], patch.caves, byPlace) }),
    lights: swapped(level.lights, patch.lights, byId),
    rooms: swapped(level.rooms, patch.rooms, byId),
    stairs: swapped(level.stairs, patch.stairs, byId),
    traps: swapped(level.traps, patch.traps, byId),
  };
}

/** Null where nothing differs. */
export function editBetween(title: string, before: Dungeon, after: Dungeon): DungeonEdit | null {
  const changes = after.levels.flatMap((level) => {
    const old = before.levels.find(({ id }) => id === level.id);
    const patch = old && old !== level && levelPatch(old, level);
    return patch && Object.keys(patch).length > 1 ? [patch] : [];
  });
  const patch = patchBetween({ notes: before.notes }, { notes: after.notes });
  const levels = swapBetween(before.levels, after.levels, byId, (old) => old !== undefined);
  const edit = withoutBlanks({
    title,
    name: ifChanged(before.name, after.name),
    patch: patch.length > 0 ? patch : undefined,
    wandering: dequal(before.wandering, after.wandering) ? undefined : (after.wandering ?? null),
    levels,
    order: ifChanged(swapped(before.levels, levels, byId).map(byId), after.levels.map(byId)),
    changes: changes.length > 0 ? changes : undefined,
  });
  return Object.keys(edit).length > 1 ? edit : null;
}

export function edited(dungeon: Dungeon, edit: DungeonEdit): Dungeon {
  const { order } = edit;
  const levels = swapped(dungeon.levels, edit.levels, byId).map((level) => {
    const patch = edit.changes?.find(({ id }) => id === level.id);
    return patch ? patchedLevel(level, patch) : level;
  });
  if (order) levels.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const { notes } = applyPatch({ notes: edit.notes ?? dungeon.notes }, edit.patch ?? []);
  const { wandering = dungeon.wandering } = edit;
  const rest = { ...omit(dungeon, ['wandering']), name: edit.name ?? dungeon.name, notes, levels };
  return wandering ? { ...rest, wandering } : rest;
}
