import type { Creature } from '../../model/creature';
import type { Effect } from '../../model/effect';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { durationFor } from '../../rules/durations';
import { endEffectsWhere } from '../../rules/effects';
import type { Ability } from './ability-form';
import type { Sheet } from './sheet';

/**
 * The order changes every round, so a duration tied to somebody's turn would stretch and shrink. Effects that last for rounds
 * are instead bonded to the Resolution that ends them.
 */
const BOND = 'resolution ';

export function durationOf(
  ctx: StepContext<Sheet>,
  { lasts }: Ability,
  bearer: Creature,
): Pick<Effect, 'duration' | 'bond'> {
  if (lasts === 'turn')
    return { duration: durationFor(ctx, { kind: 'turn', edge: 'end', creature: null, count: 1 }, bearer) };
  if (typeof lasts !== 'number') return { duration: { kind: lasts } };
  return {
    duration: { kind: 'lasting' },
    bond: BOND + (Math.max(1, ctx.state.fight.roundsBegun) + lasts - 1),
  };
}

/** The rounds that an effect has left, this one included. Null for an effect that does not go by rounds. */
export const roundsLeft = ({ fight }: PlayState, { bond }: Effect): number | null =>
  bond?.startsWith(BOND) ? Number(bond.slice(BOND.length)) - Math.max(1, fight.roundsBegun) + 1 : null;

export function endRoundEffects(ctx: StepContext<Sheet>): void {
  endEffectsWhere(ctx, (effect) => (roundsLeft(ctx.state, effect) ?? Infinity) <= 1);
}
