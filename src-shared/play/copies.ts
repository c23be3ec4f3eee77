import type { Command } from './commands';
import { copyIn } from './exploration/facts';
import type { Fact } from './facts';

/** A command as the log keeps it: a map is large, and the step's facts hold it already. */
export function withoutCopy(command: Command): Command {
  if (command.type === 'encounter') return { ...command, copy: { ...command.copy, field: null } };
  if (command.type !== 'enter') return command;
  const stored = { ...command };
  delete stored.copy;
  return stored;
}

/** A stored command as it was given, for deciding it again. */
export function withCopy(command: Command, facts: readonly Fact[]): Command {
  if (command.type === 'encounter') {
    const field = command.copy.field ?? facts.find((fact) => fact.type === 'fieldLaid')?.field ?? null;
    return { ...command, copy: { ...command.copy, field } };
  }
  const entered = command.type === 'enter' && facts.find((fact) => fact.type === 'levelEntered');
  if (!entered || command.copy) return command;
  return { ...command, copy: copyIn(entered) };
}
