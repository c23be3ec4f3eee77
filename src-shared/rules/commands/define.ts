/**
 * A command is declared once, beside its rule, and is named by one line of `engine/command-list.ts`. Its type, schema,
 * dispatch, form and plain verb all follow from the declaration.
 */

import type { CommandBase } from '../../model/command';
import type { StepContext } from '../context';
import type { Fact } from '../registered';
import type { Arg, ArgContext } from './args';
import type { CommandFlags } from './flags';

type Args = Readonly<Record<string, Arg>>;
type OptionalKeys<A> = { [Key in keyof A]: A[Key] extends { isOptional: true } ? Key : never }[keyof A];
type Values<A extends Args> = { -readonly [Key in keyof A]: A[Key]['schema']['_output'] };

/** A command with these arguments, apart from its `type`. */
export type Given<A extends Args> = CommandBase & Omit<Values<A>, OptionalKeys<A>> & Partial<Values<A>>;

/** A verb whose words are the command's arguments, in their order. Toggles and options may stand anywhere. */
export interface PlainVerb<Fixed = object> {
  /** The example's first word is the verb. */
  example: string;
  help: string;
  /** The arguments that the verb itself settles, as “hide” and “reveal” do. */
  fixed?: Fixed;
  /** Words that may be typed and mean nothing, as in “end fight”. */
  filler?: readonly string[];
  /** The rest of the line is prose, in which "dice" is just a word. */
  prose?: boolean;
  /** Whether completion offers the creatures at the table. Usually it does if an argument takes creatures. */
  names?: boolean;
  /** Other words for completion to offer. */
  keywords?(table: ArgContext): readonly string[];
}

export interface CommandDefinition<A extends Args = Args, C = Given<A>> extends CommandFlags {
  /** The command's name in the list of steps that can be inserted. Without one, its type is used. */
  label?: string;
  args: A;
  /** A command with a syntax of its own has its verb in `language/` instead. */
  verb?: PlainVerb<Partial<C>> | PlainVerb<Partial<C>>[];
  /** Whether the list of steps to insert offers it, where more is needed than arguments that can be filled. */
  insertable?(table: ArgContext): boolean;
  /** Leaves out of the log a large copy that the step's facts hold already. `withCopy` puts that back. */
  withoutCopy?(command: C, facts: readonly Fact[]): C;
  withCopy?(command: C, facts: readonly Fact[]): C;
  /** The rule. Write its `: void`, or TypeScript reads the body while it is still working out `Command`. */
  decide(ctx: StepContext, command: C): void;
}

/** The result's type records which members were given, so that `language/` can tell which commands have a verb. */
export const defineCommand = <A extends Args, Members extends keyof CommandDefinition>(
  definition: { args: A } & NoInfer<CommandDefinition<A>> & Record<Members, unknown>,
): CommandDefinition<A> & Record<Members, unknown> => definition;
