/** Helpers for a re-run in which an amendment has changed whose turns come, or in what order. */
import { middlingDice } from '../dice/rolls';
import { decide } from '../engine/decide';
import type { TurnStamp } from '../model/command';
import { findCreature, type PlayState } from '../model/state';
import { isNobodysTurn, sameTurn, turnStampOf } from '../rules/rounds/fight';
import { isOut } from '../rules/rounds/turns';
import type { RuleSystem } from '../rules/system/system';
import type { Played } from './rows';
import { leavesFight } from './tail';

/** Whether a moment would come by a round if everyone before it passed. Only the system's machine can say, so it is run on. */
function comesBy(
  system: RuleSystem,
  from: PlayState,
  count: number,
  isWanted: (state: PlayState) => boolean,
): boolean {
  for (let state = from; state.fight.roundsBegun <= count;) {
    const decision = decide(system, state, 'trial', { type: 'next' }, middlingDice);
    if (decision.kind !== 'step') return false;
    state = decision.state;
    if (isWanted(state)) return true;
  }
  return false;
}

export const isStillToCome = (system: RuleSystem, from: PlayState, wanted: TurnStamp): boolean =>
  !isOut(findCreature(from, wanted.creature)) &&
  comesBy(system, from, wanted.count, (state) => sameTurn(turnStampOf(state), wanted));

/** A step in a pause has no turn stamp, so its moment is known by the state that it was played in. */
export const isSamePause = (state: PlayState, { fight }: PlayState): boolean =>
  isNobodysTurn(state) &&
  state.fight.roundsBegun === fight.roundsBegun &&
  state.fight.position.join() === fight.position.join();

export const isPauseToCome = (system: RuleSystem, from: PlayState, wanted: PlayState): boolean =>
  isNobodysTurn(wanted) &&
  !isSamePause(from, wanted) &&
  comesBy(system, from, wanted.fight.roundsBegun, (state) => isSamePause(state, wanted));

export const turnKey = ({ fight }: PlayState, { count, creature, beat = '' }: TurnStamp): string =>
  `${fight.number} ${count} ${creature} ${beat}`;

export const canAct = ({ round: { turnActions } }: RuleSystem, state: PlayState): boolean =>
  findCreature(state, state.fight.active)?.life === 'up' &&
  (turnActions.length === 0 || state.fight.actionsLeft.length > 0);

/** Moves the steps of a turn that now comes earlier to the head of what is left. Gives how many there are. */
export function bringForward(queue: Played[], head: number, now: TurnStamp): number {
  const turnAt = (at: number): TurnStamp | undefined => {
    const played = queue[at];
    // The fight still ends after all that was done in it.
    return played && !leavesFight(played.step) ? played.step.command.turn : undefined;
  };
  let first = head;
  while ((turnAt(first)?.count ?? Infinity) <= now.count && !sameTurn(turnAt(first), now)) first++;
  let end = first;
  while (sameTurn(turnAt(end), now)) end++;
  queue.splice(head, 0, ...queue.splice(first, end - first));
  return end - first;
}
