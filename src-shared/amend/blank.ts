import { COMMANDS } from '../engine/commands';
import { squareAt } from '../grid/geometry';
import { likeliestActor, lookUp, type Arg, type ArgContext } from '../rules/commands/args';
import type { Command } from '../rules/registered';

/** Undefined where a form could not fill the argument at this table, or where it is left out. */
function blankValue(arg: Arg, table: ArgContext, sofar: object): unknown {
  if (arg.initial || arg.isOptional) return arg.initial?.(table);
  const someone = likeliestActor(table);
  const tile = table.state.field ? (someone?.at ?? { x: 0, y: 0 }) : undefined;
  switch (arg.kind) {
    case 'creature':
      return someone?.id;
    case 'creatures':
      return someone && [];
    case 'text':
      return '';
    case 'whole':
      return arg.min;
    case 'toggle':
      return false;
    case 'choice':
      return lookUp(arg.choices, table, sofar)[0]?.value;
    case 'options':
      return {};
    case 'tile':
      return tile;
    case 'tiles':
      return tile && [];
    case 'rect':
      return tile && squareAt(tile);
    case 'segments':
      return tile && [[tile.x, tile.y, tile.x + 1, tile.y]];
    case 'custom':
    case 'copy':
    case 'internal':
      return undefined;
  }
}

/** The command that the form of an inserted step starts from, or nothing where no form could fill one at this table. */
export function blankCommand(type: Command['type'], table: ArgContext): Command | undefined {
  const { args, insertable } = COMMANDS[type];
  if (insertable?.(table) === false) return undefined;
  const command: Record<string, unknown> = { type };
  for (const [key, arg] of Object.entries(args)) {
    const value = blankValue(arg, table, command);
    if (value !== undefined) command[key] = value;
    else if (!arg.isOptional) return undefined;
  }
  return command as Command;
}
