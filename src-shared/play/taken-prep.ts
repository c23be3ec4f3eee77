import type { Step } from './step';

/** The ids of the prepared encounters, parcels and items that a step brought to the Table. */
export function prepTakenBy({ command, facts }: Step): string[] {
  const ids = facts.flatMap((fact) => (fact.type === 'spoilSet' ? fact.item.id : []));
  if (command.type === 'offer') return [...ids, ...command.parcels.map(({ id }) => id)];
  const origin =
    command.type === 'encounter' ? command.copy.origin : command.type === 'scene' && command.prepared?.origin;
  return origin ? [...ids, origin] : ids;
}
