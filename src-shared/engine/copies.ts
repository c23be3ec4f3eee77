import { copyIn } from '../model/level';
import type { Command, Fact } from '../rules/registered';

/** A command as the log keeps it: a map is large, and the step's facts hold it already. */
export function withoutCopy(command: Command): Command {
  if (command.type !== 'enter' && command.type !== 'encounter') return command;
  const stored = { ...command };
  if (stored.type === 'enter') delete stored.copy;
  else {
    stored.copy = { ...stored.copy, field: null };
    delete stored.level;
  }
  return stored;
}

/** A stored command as it was given, for deciding it again. */
export function withCopy(command: Command, facts: readonly Fact[]): Command {
  const entered = facts.find((fact) => fact.type === 'levelEntered');
  const level = entered && copyIn(entered);
  if (command.type === 'enter') return { copy: level, ...command };
  if (command.type !== 'encounter') return command;
  const field = command.copy.field ?? facts.find((fact) => fact.type === 'fieldLaid')?.field ?? null;
  return { level, ...command, copy: { ...command.copy, field } };
}
