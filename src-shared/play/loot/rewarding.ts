import { refuse } from '../../refusal';
import type { CommandOf } from '../commands';
import { hasBegun } from '../exploration/room-foes';
import { visitOf } from '../exploration/state';
import type { Ruling } from '../ruling';
import { offerSpoils } from './offering';
import { hasReward, isDefeated, isSettled, isWon, stakesIn, standingAgainst, type Stake } from './rewards';
import { rewardsWaitingIn } from './waiting-rewards';

/** Keeps a reward from being given twice. */
function settle(ruling: Ruling, { origin, room }: Stake): void {
  if (ruling.state.heldRewards?.some((held) => held.origin === origin))
    ruling.emit({ type: 'rewardReleased', origin });
  if (room === undefined) return;
  if (!hasBegun(visitOf(ruling.state), { room, origin }))
    ruling.emit({ type: 'roomFightBegan', room, origin });
  ruling.emit({ type: 'roomFightWon', room });
}

/** Offers or holds each reward as a fight ends. A room remembers its own, and a defeat by foes who still stand loses any other. */
export function rewardFight(ruling: Ruling): void {
  for (const stake of stakesIn(ruling.state)) {
    if (isSettled(ruling.state, stake)) continue;
    if (isWon(ruling, stake)) {
      settle(ruling, stake);
      offerSpoils(ruling, stake.reward);
    } else if (stake.room === undefined && hasReward(stake)) {
      const isLost = isDefeated(ruling.state) && standingAgainst(ruling.state, stake).length > 0;
      if (!isLost) ruling.emit({ type: 'rewardHeld', held: stake });
    }
  }
}

export function giveReward(ruling: Ruling, { origin, dropped }: CommandOf<'reward'>): void {
  const { state } = ruling;
  const stake =
    rewardsWaitingIn(state).find((each) => each.origin === origin) ?? refuse('No such reward is waiting.');
  ruling.announce(`${dropped ? 'Drop' : 'Give'} the reward of “${stake.name}”`);
  const isAtTable = stake.room === undefined && !state.heldRewards?.includes(stake);
  if (isAtTable && state.encounter)
    ruling.emit({ type: 'encounterSet', encounter: { ...state.encounter, isSettled: true } });
  settle(ruling, stake);
  if (!dropped) offerSpoils(ruling, stake.reward);
}
