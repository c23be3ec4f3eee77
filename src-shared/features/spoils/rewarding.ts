import type { Choice } from '../../forms/fields';
import { isTeamDown } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { refuse } from '../../util/refusal';
import { hasBegun } from '../rooms/room-foes';
import { visitOf } from '../rooms/rooms';
import { offerSpoils } from './offering';
import {
  hasReward,
  isSettled,
  isWon,
  pendingRewardsIn,
  standingAgainst,
  type PendingReward,
} from './rewards';
import { rewardsWaitingIn } from './waiting-rewards';
import * as arg from '../../rules/commands/args';

/** Keeps a reward from being given twice. */
function settle(ctx: StepContext, { origin, room }: PendingReward): void {
  if (ctx.state.heldRewards?.some((held) => held.origin === origin))
    ctx.emit({ type: 'rewardReleased', origin });
  if (room === undefined) return;
  if (!hasBegun(visitOf(ctx.state), { room, origin })) ctx.emit({ type: 'roomFightBegan', room, origin });
  ctx.emit({ type: 'roomFightWon', room });
}

/** Offers or holds each reward as a fight ends. A room remembers its own, and a defeat by foes who still stand loses any other. */
export function rewardFight(ctx: StepContext): void {
  for (const pending of pendingRewardsIn(ctx.state)) {
    if (isSettled(ctx.state, pending)) continue;
    if (isWon(ctx, pending)) {
      settle(ctx, pending);
      offerSpoils(ctx, pending.reward);
    } else if (pending.room === undefined && hasReward(pending)) {
      const isLost = isTeamDown(ctx.state) && standingAgainst(ctx.state, pending).length > 0;
      if (!isLost) ctx.emit({ type: 'rewardHeld', held: pending });
    }
  }
}

const rewardChoices = ({ state }: arg.ArgContext): Choice[] =>
  rewardsWaitingIn(state).map(({ origin, name }) => ({ value: origin, label: name }));

export const giveReward = defineCommand({
  label: 'An encounter’s reward',
  args: {
    origin: arg.choiceFrom('Reward of', rewardChoices),
    dropped: arg.optional(arg.toggle('Never given')),
  },
  decide(ctx, { origin, dropped }): void {
    const { state } = ctx;
    const pending =
      rewardsWaitingIn(state).find((each) => each.origin === origin) ?? refuse('No such reward is waiting.');
    ctx.announce(`${dropped ? 'Drop' : 'Give'} the reward of “${pending.name}”`);
    const isAtTable = pending.room === undefined && !state.heldRewards?.includes(pending);
    if (isAtTable && state.encounter)
      ctx.emit({ type: 'encounterSet', encounter: { ...state.encounter, isSettled: true } });
    settle(ctx, pending);
    if (!dropped) offerSpoils(ctx, pending.reward);
  },
});
