import type { Creature } from '../../model/creature';
import type { Reward } from '../../model/encounter';
import { isTeamDown, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { counted } from '../../util/text';
import { fightIn, foesOf } from '../rooms/room-foes';
import { isStandingFoe } from '../rooms/rooms';

/** One prepared fight that is on the table. Several rooms' fights can be there at once. */
export interface PendingReward {
  origin: string;
  name: string;
  reward: Reward;
  room?: string;
}

export function pendingRewardsIn({ encounter, exploration: { visit } }: PlayState): PendingReward[] {
  if (!encounter) return [];
  const { origin, name, reward, rooms = [] } = encounter;
  return [{ origin, name, reward }, ...rooms.flatMap((room) => (visit && fightIn(visit, room)) ?? [])];
}

export const hasReward = ({ reward }: PendingReward): boolean =>
  reward.parcels.length + reward.experience > 0;

/** Whether a fight's reward has been given, or the DM has dropped it. */
export const isSettled = (
  { encounter, exploration: { visit } }: PlayState,
  { origin, room }: PendingReward,
): boolean => {
  if (room === undefined) return encounter?.isSettled === true;
  const progress = visit?.memory.fights?.[room];
  return progress?.origin === origin && progress.isWon;
};

/** The foes of other rooms have no part in a room's fight. */
export function standingAgainst(
  { creatures, exploration: { visit } }: PlayState,
  { room }: PendingReward,
): Creature[] {
  const here = visit?.level.rooms.find(({ id }) => id === room);
  const own = visit && here ? foesOf(visit, here).map(({ id }) => id) : [];
  const isOthers = ({ id }: Creature): boolean =>
    visit?.roused.some(({ creature, roomFoe }) => creature === id && !own.includes(roomFoe)) ?? false;
  return creatures.filter((each) => isStandingFoe(each) && !(here && isOthers(each)));
}

/** Where both sides still stand, only the DM knows whether the foes gave up or the party ran. */
export function isWon(ctx: StepContext, pending: PendingReward): boolean {
  if (isTeamDown(ctx.state)) return false;
  const standing = standingAgainst(ctx.state, pending);
  if (standing.length === 0) return true;
  const { name, room } = pending;
  if (!hasReward(pending)) return false;
  const answer = ctx.ask({
    key: room === undefined ? 'won' : `won ${room}`,
    label: `Has the party won “${name}”?`,
    detail: `${counted(standing.length, 'foe is', 'foes are')} still standing.`,
    choices: [
      { value: 'won', label: 'Yes: offer the reward' },
      { value: 'no', label: 'No: hold the reward' },
    ],
  });
  return answer === 'won';
}
