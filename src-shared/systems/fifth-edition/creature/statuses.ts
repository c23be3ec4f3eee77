import type { Creature } from '../../../model/creature';
import { conditionsFrom, PLAIN_STATUSES, plainStatusesOf } from '../../../rules/conditions';
import type { Status } from '../../../rules/system/combat';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';
import { BOONS, CIRCUMSTANCES, CONDITIONS, HINDRANCES } from '../words/kinds';

const INCAPACITATING = ['paralyzed', 'petrified', 'stunned', 'unconscious'];

export const STATUSES: readonly Status[] = [
  ...CONDITIONS.map((name) => ({
    name,
    help: name,
    ...(INCAPACITATING.includes(name) && { implies: ['incapacitated'] }),
  })),
  ...Object.entries({ ...HINDRANCES, ...BOONS, ...CIRCUMSTANCES }).map(([name, help]) => ({ name, help })),
  ...PLAIN_STATUSES,
];

export const derivedStatuses = plainStatusesOf;

const namesOn = onceFor(
  (creature: Creature): ReadonlySet<string> =>
    new Set(
      conditionsFrom(STATUSES, derivedStatuses(creature), creature.effects).map(({ name }) =>
        normalized(name),
      ),
    ),
);

/** Whether a creature has a condition, be it given, implied by another or derived from its hit points. */
export const has = (creature: Creature, name: string): boolean => namesOn(creature).has(name);

/** Why a creature can take no action or reaction, if that is so. */
export function incapacity(creature: Creature): string | undefined {
  if (creature.life !== 'up') return creature.life;
  return [...INCAPACITATING, 'incapacitated'].find((name) => has(creature, name));
}
