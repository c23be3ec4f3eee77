import { PLAIN_MOVEMENT } from '../features/movement/plain-movement';
import type { Creature } from '../model/creature';
import type { Command } from '../rules/registered';
import type { Movement } from '../rules/system/movement';
import { approach, isInReach, type Goal, type Leg } from './approach';
import { act, hasDone, type Turn } from './commands';

/** How many of its targets a creature looks for a way to. */
const MOST_TRIED = 3;

/** A hero stops fighting to help a friend who has at most this many rounds to live. */
export const ROUNDS_TO_SAVE = 5;

/** A way to the first goal that one move reaches, or else toward the first that the creature can approach. */
export function bestLeg<Sheet, Aimed extends Goal>(
  movement: Movement<Sheet>,
  { state, actor }: Turn<Sheet>,
  allowance: number,
  goals: readonly Aimed[],
): { leg: Leg; goal: Aimed } | undefined {
  let fallback: { leg: Leg; goal: Aimed } | undefined;
  for (const goal of goals.slice(0, MOST_TRIED)) {
    const leg = approach(movement, state, actor, { allowance, provokes: false }, goal);
    if (leg?.kind === 'move' && leg.arrives) return { leg, goal };
    fallback ??= leg && { leg, goal };
  }
  return fallback;
}

/** The command that goes along a leg. A turn opens one door at most. */
export function following<Sheet>({ actor, done }: Turn<Sheet>, leg: Leg | undefined): Command[] {
  if (leg?.kind === 'move') return [act(actor, 'move', [], { tiles: leg.path })];
  return leg?.kind === 'door' && !done.some(({ type }) => type === 'swing')
    ? [{ type: 'swing', door: leg.door.id, open: true, byHand: true }]
    : [];
}

/** The commands to go to a friend's side and tend it, where this turn is enough for both. */
export function tending<Sheet>(
  turn: Turn<Sheet>,
  patients: readonly Creature<Sheet>[],
  allowance: number,
  action: string,
): Command[] {
  const { state, actor } = turn;
  const beside = patients.find((patient) => isInReach(PLAIN_MOVEMENT, state, actor, patient, 1));
  if (beside) return [act(actor, action, [beside])];
  const goals = hasDone(turn, 'move') ? [] : patients.map((target) => ({ target, reach: 1 }));
  const leg = bestLeg(PLAIN_MOVEMENT, turn, allowance, goals)?.leg;
  return leg?.kind === 'move' && leg.arrives ? following(turn, leg) : [];
}
