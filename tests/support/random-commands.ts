import { blankCommand } from '#shared/amend/blank';
import { COMMANDS } from '#shared/engine/commands';
import { typedForm, type FormField } from '#shared/forms/fields';
import { squareAt } from '#shared/grid/geometry';
import { byName, lookUp, type Arg } from '#shared/rules/commands/args';
import type { Command } from '#shared/rules/registered';
import type { Chooser } from './random-play';

const wholeIn = (c: Chooser, min: number, max: number) => Math.min(max, Math.max(min, 0) + c.roll(4) - 1);

function randomOption(c: Chooser, field: FormField, words: string[]) {
  if (field.kind === 'number') return wholeIn(c, field.min, field.max);
  if (field.kind === 'choice') return c.one(...field.choices)?.value ?? '';
  return field.kind === 'toggle' ? c.roll(2) === 1 : field.kind === 'dice' ? '1d4' : c.one(...words);
}

/** Free text is drawn from `words`. `command` holds the arguments so far, and blanks for the rest. */
function randomValue(c: Chooser, arg: Arg, command: object, words: string[]): unknown {
  const { game } = c.table;
  const tile = () => ({ x: c.roll(6) - 1, y: c.roll(6) - 1 });
  switch (arg.kind) {
    case 'creature':
    case 'creatures': {
      const some = c.one(...lookUp(arg.among ?? byName(game.state.creatures), game, command))?.value;
      return arg.kind === 'creature' ? some : some ? [some] : [];
    }
    case 'text':
      return arg.field ? typedForm(randomOption(c, arg.field, words)) : c.one(...words);
    case 'whole':
      return wholeIn(c, arg.min, arg.max);
    case 'toggle':
      return c.roll(2) === 1;
    case 'choice':
      return c.one(...lookUp(arg.choices, game, command))?.value;
    case 'options': {
      const fields = lookUp(arg.fields, game, command);
      const given = fields.filter(() => c.roll(fields.length + 1) === 1);
      return Object.fromEntries(given.map((field) => [field.key, typedForm(randomOption(c, field, words))]));
    }
    case 'tile':
      return tile();
    case 'tiles':
      return [tile()];
    case 'rect':
      return squareAt(tile());
    case 'segments':
      return [[...Object.values(tile()), ...Object.values(tile())]];
    case 'custom':
    case 'copy':
    case 'internal':
      return undefined;
    default:
      return arg satisfies never;
  }
}

/** A command of this type with random arguments, made from its declaration alone. The rules may well refuse it. */
export function randomCommand(c: Chooser, type: Command['type']): Command | undefined {
  const { args, verb = [] } = COMMANDS[type];
  const examples = [verb].flat().flatMap(({ example }) => example.split(' ').slice(1));
  const words = ['2', '5', '1d6', '1 hour', 'Torch', ...examples];
  const command = blankCommand(type, c.table.game);
  if (!command) return undefined;
  const fill = (arg: Arg, change: (value: unknown) => object) => {
    if (arg.shownIf?.(command as never, c.table.game) === false || (arg.isOptional && c.roll(2) === 1))
      return;
    if (arg.kind === 'custom')
      for (const part of arg.parts(c.table.game, command as never)) fill(part.arg, part.change);
    const value = randomValue(c, arg, command, words);
    if (value !== undefined) Object.assign(command, change(value));
  };
  for (const [key, arg] of Object.entries(args)) fill(arg, (value) => ({ [key]: value }));
  return command;
}
