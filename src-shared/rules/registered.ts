/**
 * Three types that the kernel passes along without importing the files that define them. The engine puts `fact` and
 * `command` together from the list of features. `system` is a game's rules, which take a context and are also held by
 * it. Each of those files adds its member here with `declare module`, so every import still points downward.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unused-vars
export interface Registered<Sheet = unknown> {}

/** Something that happened. Facts are all that is needed to rebuild the state. */
export type Fact = Registered['fact'];

/** What the DM asked for. */
export type Command = Registered['command'];
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** A command's arguments, for a rule that both the command and other rules run. Its `type` may be left out. */
export type ArgsOf<Type extends Command['type']> = Omit<CommandOf<Type>, 'type'> & { type?: Type };
