import { attempt } from '../refusal';
import type { Command } from './commands';
import { findField, readField, type Field } from './fields';
import type { Ruling } from './ruling';

export const SECRET: Field = {
  key: 'secret',
  label: 'In secret',
  kind: 'toggle',
  help: 'Retcon rolls, and players are told nothing.',
};

/** Whether the DM has asked that players learn nothing of a command, not even by being asked for dice. */
export const isSecret = (command: Command): boolean =>
  'options' in command &&
  Object.entries(command.options).some(([key, text]) => {
    const given = findField([SECRET], key) && attempt(() => readField(SECRET, text));
    return given?.kind === 'value' && given.value === true;
  });

export function keepSecret<Sheet>(ruling: Ruling<Sheet>, command: Command): void {
  if (isSecret(command) && !ruling.facts.some(({ type }) => type === 'secret'))
    ruling.emit({ type: 'secret' });
}
