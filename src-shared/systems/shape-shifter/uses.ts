import { abilityKey } from '../../play/abilities';
import type { Rests } from '../../play/clock';
import type { Ruling } from '../../play/ruling';
import type { Creature } from '../../play/state';
import type { Action } from '../../play/system';
import { namesOf } from '../../text';
import { knownAbilities, type Ability, type Period } from './ability-form';
import { DYING } from './dying';
import type { Combatant, Sheet } from './sheet';

const timesUsed = ({ tallies }: Creature, { name }: Ability): number => tallies[abilityKey(name)] ?? 0;

export const usesLeft = (creature: Creature, ability: Ability): number =>
  Math.max(0, (ability.uses ?? Infinity) - timesUsed(creature, ability));

export function spendUse(ruling: Ruling<Sheet>, actor: Creature, ability: Ability): void {
  if (ability.uses === null) return;
  if (usesLeft(actor, ability) === 0) ruling.object(`${actor.name} has no use of ${ability.name} left.`);
  ruling.setTally(actor, abilityKey(ability.name), timesUsed(actor, ability) + 1);
}

export function restoreUses(
  ruling: Ruling<Sheet>,
  creatures: readonly Combatant[],
  periods: readonly Period[],
): void {
  for (const creature of creatures) {
    for (const { name, per } of knownAbilities(creature))
      if (periods.includes(per)) ruling.setTally(creature, abilityKey(name), 0);
  }
}

export const RESTS: Rests<Sheet> = {
  help: 'A rest gives back every use of every ability. It heals nothing by itself.',
  rest: (ruling, sleepers) => restoreUses(ruling, sleepers, ['round', 'fight', 'rest']),
  dying: DYING,
};

export const rest: Action<Sheet> = {
  key: 'rest',
  label: 'Rest',
  help: 'Gives back every use of every ability. It heals nothing.',
  targeted: true,
  collective: true,
  options: [],
  perform(ruling, { targets }) {
    ruling.announce(`A rest for ${namesOf(targets)}`, targets);
    RESTS.rest?.(ruling, targets, 0);
  },
};
