import { findField, readField, type FormField } from '../forms/fields';
import type { RawFields } from '../forms/values';
import { attempt } from '../util/refusal';
import type { Command } from './registered';

export const SECRET: FormField = {
  key: 'secret',
  label: 'In secret',
  kind: 'toggle',
  help: 'Retcon rolls, and players are told nothing.',
};

/** The value of a toggle in a set of options, or nothing where they do not give it. */
export function switchIn(options: RawFields, field: FormField): boolean | undefined {
  for (const key in options) {
    const given = findField([field], key) && attempt(() => readField(field, options[key] ?? ''));
    if (given?.kind === 'value') return given.value === true;
  }
  return undefined;
}

export const asksForSecret = (options: RawFields): boolean => switchIn(options, SECRET) ?? false;

/** Whether the DM has asked for secrecy or refused it, or nothing where the command does not say. */
export const secrecyAskedIn = (command: Command): boolean | undefined =>
  command.secret ?? ('options' in command ? switchIn(command.options, SECRET) : undefined);

/** Whether players learn nothing of a command, not even by being asked for dice. A roll on a table usually is so. */
export const isSecret = (command: Command): boolean => secrecyAskedIn(command) ?? command.type === 'table';

export const actorOf = (command: Command): string | undefined =>
  'actor' in command ? command.actor : undefined;
