import { durationFor, endEffectsWhere } from '../../play/effects';
import type { Ruling } from '../../play/ruling';
import type { Creature, Effect, PlayState } from '../../play/state';
import type { Ability } from './ability-form';
import type { Sheet } from './sheet';

/**
 * The order changes every round, so a span tied to somebody's turn would stretch and shrink. Effects that last for rounds
 * are instead bonded to the Resolution that ends them.
 */
const BOND = 'resolution ';

export function spanOf(
  ruling: Ruling<Sheet>,
  { lasts }: Ability,
  bearer: Creature,
): Pick<Effect, 'duration' | 'bond'> {
  if (lasts === 'turn')
    return { duration: durationFor(ruling, { kind: 'turn', edge: 'end', creature: null, count: 1 }, bearer) };
  if (typeof lasts !== 'number') return { duration: { kind: lasts } };
  return {
    duration: { kind: 'lasting' },
    bond: BOND + (Math.max(1, ruling.state.fight.roundsBegun) + lasts - 1),
  };
}

/** This round included. Null for an effect that does not go by rounds. */
export const roundsLeft = ({ fight }: PlayState, { bond }: Effect): number | null =>
  bond?.startsWith(BOND) ? Number(bond.slice(BOND.length)) - Math.max(1, fight.roundsBegun) + 1 : null;

export function endRoundEffects(ruling: Ruling<Sheet>): void {
  endEffectsWhere(ruling, (effect) => (roundsLeft(ruling.state, effect) ?? Infinity) <= 1);
}
