/** Helpers for a re-run in which an amendment has changed whose turns come, or in what order. */
import { middlingDice } from '../dice/rolls';
import { decide } from '../engine/decide';
import type { TurnStamp } from '../model/command';
import { findCreature, type PlayState } from '../model/state';
import { sameTurn, turnStampOf } from '../rules/rounds/fight';
import { isOut } from '../rules/rounds/turns';
import type { RuleSystem } from '../rules/system/system';
import type { Played } from './rows';
import { leavesFight } from './tail';

/** Whether a turn would come if everyone before it passed. Only the system's machine can say, so it is run on. */
export function isStillToCome(system: RuleSystem, from: PlayState, wanted: TurnStamp): boolean {
  if (isOut(findCreature(from, wanted.creature))) return false;
  for (let state = from; state.fight.roundsBegun <= wanted.count;) {
    const decision = decide(system, state, 'trial', { type: 'next' }, middlingDice);
    if (decision.kind !== 'step') return false;
    state = decision.state;
    if (sameTurn(turnStampOf(state), wanted)) return true;
  }
  return false;
}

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
