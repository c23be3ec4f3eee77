import type { Choice } from '../../forms/fields';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { refuse } from '../../util/refusal';
import { hasBegun } from '../rooms/room-foes';
import { visitOf } from '../rooms/rooms';
import { offerSpoils } from './offering';
import { hasReward, isDefeated, isSettled, isWon, stakesIn, standingAgainst, type Stake } from './rewards';
import { rewardsWaitingIn } from './waiting-rewards';
import * as arg from '../../rules/commands/args';

/** Keeps a reward from being given twice. */
function settle(ctx: StepContext, { origin, room }: Stake): void {
  if (ctx.state.heldRewards?.some((held) => held.origin === origin))
    ctx.emit({ type: 'rewardReleased', origin });
  if (room === undefined) return;
  if (!hasBegun(visitOf(ctx.state), { room, origin })) ctx.emit({ type: 'roomFightBegan', room, origin });
  ctx.emit({ type: 'roomFightWon', room });
}

/** Offers or holds each reward as a fight ends. A room remembers its own, and a defeat by foes who still stand loses any other. */
export function rewardFight(ctx: StepContext): void {
  for (const stake of stakesIn(ctx.state)) {
    if (isSettled(ctx.state, stake)) continue;
    if (isWon(ctx, stake)) {
      settle(ctx, stake);
      offerSpoils(ctx, stake.reward);
    } else if (stake.room === undefined && hasReward(stake)) {
      const isLost = isDefeated(ctx.state) && standingAgainst(ctx.state, stake).length > 0;
      if (!isLost) ctx.emit({ type: 'rewardHeld', held: stake });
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
    const stake =
      rewardsWaitingIn(state).find((each) => each.origin === origin) ?? refuse('No such reward is waiting.');
    ctx.announce(`${dropped ? 'Drop' : 'Give'} the reward of “${stake.name}”`);
    const isAtTable = stake.room === undefined && !state.heldRewards?.includes(stake);
    if (isAtTable && state.encounter)
      ctx.emit({ type: 'encounterSet', encounter: { ...state.encounter, isSettled: true } });
    settle(ctx, stake);
    if (!dropped) offerSpoils(ctx, stake.reward);
  },
});
