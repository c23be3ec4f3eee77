/** Starts and stops a kind's sharing of one initiative. `initiative.ts` rolls for it and keeps it together. */

import type { Creature } from '../../model/creature';
import { kindKeyOf, kinOf } from '../../model/order-rows';
import { stageOf } from '../../model/state';
import { refuse } from '../../util/refusal';
import type { StepContext } from '../context';
import { followInitiative, slotIn } from './initiative';
import { isOut } from './turns';

export function setSharing(ctx: StepContext, creature: Creature, shared: boolean): void {
  const kind =
    kindKeyOf(creature) ??
    refuse(
      `${creature.name} is a ${creature.tokenless ? 'lair or hazard' : 'hero'}, and shares no initiative.`,
    );
  ctx.emit({ type: 'sharingSet', kind, shared });
}

/** Has a creature's kind share one initiative. Gives the total that they take, if any of them has one yet. */
export function shareInitiative(ctx: StepContext, creature: Creature): number | undefined {
  setSharing(ctx, creature, true);
  const kin = kinOf(ctx.state, creature).filter((each) => !isOut(each));
  const leader = [creature, ...kin].find((each) => !isOut(each) && each.id in ctx.state.fight.initiative);
  if (!leader) return undefined;
  const followers = kin.filter(({ id }) => id !== leader.id);
  // Their old totals go first, so that each is placed by the leader and not by one that has yet to move.
  for (const { id } of followers) ctx.emit({ type: 'initiativeSet', creature: id, total: null });
  for (const follower of followers) {
    followInitiative(ctx, follower, leader);
    if (stageOf(ctx.state) === 'fighting') slotIn(ctx, follower.id);
  }
  return ctx.state.fight.initiative[leader.id];
}
