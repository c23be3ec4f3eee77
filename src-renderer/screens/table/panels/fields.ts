import type { FormField } from '#shared/forms/fields';
import type { Creature } from '#shared/model/creature';

/** A field for choosing one of some creatures. With `blank`, choosing none is allowed and has that label. */
export const creatureField = (
  key: string,
  label: string,
  creatures: readonly Creature[],
  blank?: string,
): FormField => ({
  key,
  label,
  kind: 'choice',
  blank,
  choices: creatures.map(({ id, name }) => ({ value: id, label: name })),
});
