import { compact, uniq } from 'es-toolkit';
import { listed } from '../../../forms/lists';
import type { Definition } from '../../../model/definition';
import { DAMAGE_TYPES } from '../../../rules/damage-types';
import { normalized } from '../../../util/text';

/** The types that the game lists, or else the usual ones, and then any that its other rules name. */
export function damageTypesIn({ harm, counters, conditions, attack, check }: Definition): string[] {
  const named = [
    ...(harm.types === '' ? DAMAGE_TYPES : listed(harm.types)),
    ...counters.map(({ takes, type, name }) => takes === 'type' && (type || name)),
    ...conditions.map(({ damageType }) => damageType),
    attack.hurtType,
    check.hurtType,
  ];
  return uniq(compact(named).map(normalized));
}
