import { isFoeWithToken } from '../../model/creature';
import type { Room } from '../../model/dungeon';
import { isTeamDown, stageOf, type PlayState } from '../../model/state';
import { fightIn, foesOf, hasBegun } from '../rooms/room-foes';
import { visitOf, waitingFoesOf } from '../rooms/rooms';
import { hasReward, isSettled, pendingRewardsIn, standingAgainst, type PendingReward } from './rewards';

/** The rewards that no fight's end has given, and that the DM can give. */

/** A room's reward waits once its foes are all gone, however they went. */
export function rewardWaitingIn(state: PlayState, room: Room): PendingReward | undefined {
  const visit = visitOf(state);
  const fight = fightIn(visit, room.id);
  if (!fight || !hasReward(fight) || isSettled(state, fight) || isTeamDown(state)) return undefined;
  if (waitingFoesOf(visit, room).length > 0) return undefined;
  const hasHadFoes = foesOf(visit, room).length > 0;
  if (!state.encounter?.rooms?.includes(room.id))
    return hasHadFoes || hasBegun(visit, fight) ? fight : undefined;
  const isOver = stageOf(state) === 'ended' || (stageOf(state) === 'setup' && hasHadFoes);
  return isOver && standingAgainst(state, fight).length === 0 ? fight : undefined;
}

/** The reward of a fight outside a room, whose foes have all fallen before it started. */
function unfoughtIn(state: PlayState): PendingReward | undefined {
  const [pending] = pendingRewardsIn(state);
  if (!pending || !hasReward(pending) || isSettled(state, pending) || stageOf(state) !== 'setup')
    return undefined;
  const hasFoes = state.creatures.some(isFoeWithToken);
  return hasFoes && standingAgainst(state, pending).length === 0 ? pending : undefined;
}

export function rewardsWaitingIn(state: PlayState): PendingReward[] {
  if (isTeamDown(state)) return [];
  const unfought = unfoughtIn(state);
  const rooms = state.exploration.visit?.level.rooms ?? [];
  const now = [
    ...rooms.flatMap((room) => rewardWaitingIn(state, room) ?? []),
    ...(unfought ? [unfought] : []),
  ];
  const held = state.heldRewards?.filter(({ origin }) => !now.some((each) => each.origin === origin)) ?? [];
  return [...now, ...held];
}
