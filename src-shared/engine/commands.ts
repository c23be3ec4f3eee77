/** The `Command` type, its schema and its dispatch, all of which follow from the list of commands. */

import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { commandBaseSchema } from '../model/command';
import type { CommandDefinition, Given } from '../rules/commands/define';
import type { Command, Fact } from '../rules/registered';
import type { Flat } from '../util/flat';
import * as list from './command-list';

export type CommandList = typeof list;

declare module '../rules/registered' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface Registered<Sheet> {
    command: {
      [Type in keyof CommandList]: Flat<{ type: Type } & Given<CommandList[Type]['args']>>;
    }[keyof CommandList];
  }
}

type AnyDefinition = CommandDefinition<CommandDefinition['args'], Command>;

export const COMMANDS = { ...list } as unknown as Readonly<Record<Command['type'], AnyDefinition>>;
export const COMMAND_TYPES = Object.keys(COMMANDS).sort() as readonly Command['type'][];

const schemas = COMMAND_TYPES.map((type) =>
  commandBaseSchema.extend({
    type: z.literal(type),
    ...mapValues(COMMANDS[type].args, ({ schema }) => schema),
  }),
);
export const commandSchema = z.discriminatedUnion('type', schemas as never) as z.ZodType<Command>;

/** A stored command as it was given, for deciding it again. */
export const withCopy = (command: Command, facts: readonly Fact[]): Command =>
  COMMANDS[command.type].withCopy?.(command, facts) ?? command;
