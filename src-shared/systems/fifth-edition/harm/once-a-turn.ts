/** What can be done once in each turn, be it anyone's. Outside a fight there is no limit. */

import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import type { Sheet } from '../sheet/sheet';

/** A number that no other turn of the campaign has. */
const turnNumber = ({ fight }: PlayState): number =>
  fight.active === null ? 0 : (fight.number * 1000 + fight.roundsBegun) * 1000 + fight.called.length;

export const isDoneThisTurn = (state: PlayState, { counters }: Creature, what: string): boolean =>
  counters[what] === turnNumber(state);

export const markDoneThisTurn = (ctx: StepContext<Sheet>, creature: Creature, what: string): void =>
  ctx.setCounter(creature, what, turnNumber(ctx.state));
