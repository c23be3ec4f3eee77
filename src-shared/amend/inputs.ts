/** Turns a command's arguments into the inputs of the form in which a DM amends or inserts a step. */

import { mapValues } from 'es-toolkit';
import { COMMANDS } from '../engine/commands';
import { LONGEST_NOTE } from '../features/campaign/notes';
import { segmentsThrough } from '../features/map-editing/painting';
import { findField, readNumber, type Choice, type FormField } from '../forms/fields';
import type { RawFields } from '../forms/values';
import { rectBetween, tileText, type Rect, type Segment, type Tile } from '../grid/geometry';
import { everyoneIn, type PlayState } from '../model/state';
import { byName, lookUp, type ArgContext, type Part } from '../rules/commands/args';
import type { Command } from '../rules/registered';
import { systemIn } from '../rules/system/definable';
import type { RuleSystem } from '../rules/system/system';
import { refuse } from '../util/refusal';

/** One thing about a command that the DM can change, held as text. */
export interface Input {
  field: FormField;
  /** Several creatures' ids or several tiles, between spaces. Any other input is as its field says. */
  shape?: 'creatures' | 'tiles';
  text: string;
  /** The form shows the input only once it holds something, or is asked for. */
  optional?: boolean;
  /** A DM seldom disputes the input, so the form of a played step folds it away. */
  rare?: boolean;
  with(text: string): Command;
}

const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);

const TILE = /^(\d{1,3}),(\d{1,3})$/;
/** A wall from an imported map may end anywhere within a tile. */
const POINT = /^(\d+(?:\.\d+)?),(\d+(?:\.\d+)?)$/;

const readTiles = (text: string, pattern: RegExp = TILE): Tile[] =>
  words(text.replace(/\s*,\s*/g, ',')).map((word) => {
    const [, x, y] =
      pattern.exec(word) ?? refuse(`A tile is a column and a row, such as 4,7, not “${word}”.`);
    return { x: Number(x), y: Number(y) };
  });

const lastTile = (text: string): Tile => readTiles(text).at(-1) ?? refuse('Give a tile, such as 4,7.');

function readRect(text: string): Rect {
  const [from = lastTile(text), to = from] = readTiles(text.replace(/\bto\b/i, ''));
  return rectBetween(from, to);
}

/** Semicolons part the runs of wall, each of which goes through two points or more. */
const readSegments = (text: string): Segment[] =>
  text.split(';').flatMap((run) => {
    const segments = segmentsThrough(readTiles(run, POINT));
    return segments.length > 0 ? segments : refuse('Give both ends, such as 5,0 5,8.');
  });

/** One input for each field of a set of options. Their keys get a prefix, since a game may call an option anything. */
function optionInputs(
  fields: readonly FormField[],
  options: RawFields,
  change: (options: RawFields) => Command,
): Input[] {
  const given = Object.entries(options);
  return fields.map((field) => {
    const at = given.findIndex(([key]) => findField(fields, key) === field);
    return {
      field: { ...field, key: `option ${field.key}` },
      text: given[at]?.[1] ?? '',
      optional: true,
      with(typed) {
        const entry: [string, string][] = typed.trim() === '' ? [] : [[field.key, typed]];
        return change(Object.fromEntries(given.toSpliced(at < 0 ? given.length : at, 1, ...entry)));
      },
    };
  });
}

function inputsOfPart(table: ArgContext, command: Command, { key, arg, value, change }: Part): Input[] {
  if (arg.shownIf?.(command as never, table) === false) return [];
  const { label, blank, tucked, isOptional } = arg;
  const tucking = tucked && (tucked === 'rare' ? { rare: true } : { optional: true });
  const changed = (next: unknown): Command => ({
    ...command,
    ...(next !== value && arg.resets),
    ...change(next),
  });
  const input = (
    field: FormField,
    text: string,
    read: (text: string) => unknown,
    shape?: Input['shape'],
  ): Input[] => [
    {
      field,
      text,
      shape,
      ...tucking,
      with: (typed) => changed(isOptional && !typed ? undefined : read(typed)),
    },
  ];
  const box: FormField = { key, label, blank, kind: 'text', longest: LONGEST_NOTE };
  const list = (choices: readonly Choice[]): FormField => ({ key, label, blank, kind: 'choice', choices });
  const text = String(value ?? '');

  switch (arg.kind) {
    case 'creature':
    case 'creatures': {
      const { state } = table;
      const ids = [value ?? []].flat();
      const scenery = state.field?.scenery.filter(({ id }) => ids.includes(id)) ?? [];
      const usual = byName([...(arg.absent ? everyoneIn(state) : state.creatures), ...scenery]);
      const field = list(lookUp(arg.among ?? usual, table, command));
      return arg.kind === 'creature'
        ? input(field, text, String)
        : input(field, ids.join(' '), words, 'creatures');
    }
    case 'text':
      return input(arg.field ?? box, text, String);
    case 'whole':
      return input(box, text, (typed) => readNumber(label, typed, arg.min, arg.max));
    case 'toggle':
      return input({ key, label, kind: 'toggle' }, value ? 'on' : 'off', (typed) => typed === 'on');
    case 'choice':
      return input(list(lookUp(arg.choices, table, command)), text, String);
    case 'options': {
      const inputs = optionInputs(lookUp(arg.fields, table, command), (value ?? {}) as RawFields, changed);
      return inputs.map((each, at) => ({ ...each, optional: at >= (arg.needed ?? 0), ...tucking }));
    }
    case 'tile':
      // The form shows a map for its first input of tiles, which one that is left out does not call for.
      return value ? input(box, tileText(value as Tile), lastTile, 'tiles') : input(box, '', lastTile);
    case 'tiles':
      return input(box, ((value ?? []) as Tile[]).map(tileText).join(' '), readTiles, 'tiles');
    case 'rect': {
      const { x, y, w, h } = value as Rect;
      return input(box, `${x},${y} ${x + w - 1},${y + h - 1}`, readRect, 'tiles');
    }
    case 'segments': {
      const runs = (value as Segment[]).map(([x1, y1, x2, y2]) => `${x1},${y1} ${x2},${y2}`);
      return input(box, runs.join('; '), readSegments, 'tiles');
    }
    case 'custom':
      return arg.parts(table, command as never).flatMap((part) => inputsOfPart(table, command, part));
    case 'copy':
    case 'internal':
      return [];
  }
}

/** The inputs of each of a command's arguments, by the argument's name. */
export const inputsByArg = (table: ArgContext, command: Command): Record<string, Input[]> =>
  mapValues(COMMANDS[command.type].args, (arg, key) =>
    inputsOfPart(table, command, {
      key,
      arg,
      value: command[key as keyof Command],
      change: (value) => ({ [key]: value }),
    }),
  );

/** Everything about a command that can be changed, but for its dice and answers. `state` is the table just before it. */
export const inputsFor = (system: RuleSystem, state: PlayState, command: Command): Input[] =>
  Object.values(inputsByArg({ system: systemIn(system, state), state }, command)).flat();

/** The inputs for what happened within a step, as the rules listed it when they last decided that step. */
export const adjustmentsFor = (command: Command, adjustable: readonly FormField[]): Input[] =>
  optionInputs(
    [...new Map(adjustable.map((field) => [field.key, field])).values()],
    command.adjustments ?? {},
    (adjustments) => ({ ...command, adjustments }),
  );

/** The options in which two commands differ. An amendment is filed under them unless the DM gives other tags. */
export function changedOptions(was: Command, now: Command): string[] {
  const old = 'options' in was ? was.options : {};
  const fresh = 'options' in now ? now.options : {};
  return Object.keys({ ...old, ...fresh }).filter((key) => old[key] !== fresh[key]);
}
