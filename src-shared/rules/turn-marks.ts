/** Notes that something has happened to a creature in this turn, whoever's turn that is, for a rule of "once a turn". */

import type { Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import type { StepContext } from './context';

/** A number that no other turn of the campaign has, so that a mark never needs to be cleared. */
const turnNumber = ({ fight: { number, roundsBegun, called } }: PlayState): number =>
  (number * 10_000 + roundsBegun) * 1000 + called.length;

export const isMarkedThisTurn = (state: PlayState, { counters }: Creature, mark: string): boolean =>
  state.fight.active !== null && counters[mark] === turnNumber(state);

/** Nothing is marked while it is nobody's turn. */
export function markThisTurn<Sheet>(ctx: StepContext<Sheet>, creature: Creature, mark: string): void {
  if (ctx.state.fight.active !== null) ctx.setCounter(creature, mark, turnNumber(ctx.state));
}
