/** Turns a length that the DM or an activity gives into the duration of one effect on one creature. */

import { readNumber } from '../forms/fields';
import type { Creature } from '../model/creature';
import type { ChosenDuration, Duration, Edge, Lasts } from '../model/duration';
import { stageOf } from '../model/state';
import { readTime, ROUND } from '../model/time';
import { refuse } from '../util/refusal';
import type { StepContext } from './context';
import { areRoundsRunning, expiryAfter } from './timed-effects';

export const MOST_TURNS = 999;
export const NO_TURNS_TO_COUNT = 'The fight is over, so there are no turns to count.';

/** Rounds outside a fight run on the clock. Where it is nobody's turn, they end with a turn of the bearer. */
function roundsByTheClock<Sheet>({ state }: StepContext<Sheet>, count: number, bearer: Creature): Duration {
  const seconds = ROUND * readNumber('The number of rounds', String(count), 1, MOST_TURNS);
  const { clock, turn = { creature: bearer.id, edge: 'end' } } = expiryAfter(state, seconds);
  return { kind: 'lasting', expiry: { clock, turn } };
}

/** Rounds that are given in a fight end with that fight at the latest. */
export function durationFor<Sheet>(
  ctx: StepContext<Sheet>,
  chosen: ChosenDuration,
  bearer: Creature,
): Duration {
  const { active } = ctx.state.fight;
  const tiedTo = (id: string, edge: Edge, turns: number): Duration => ({
    kind: 'turn',
    edge,
    creature: id,
    creatureName: ctx.creature(id).name,
    turns,
  });
  if (chosen.kind === 'lasting' || chosen.kind === 'fight') return { kind: chosen.kind };
  if (chosen.kind === 'rest') return { kind: 'lasting', untilRest: true };
  if (chosen.kind === 'time')
    return { kind: 'lasting', expiry: expiryAfter(ctx.state, readTime(chosen.time)) };
  if (chosen.kind === 'rounds' && !areRoundsRunning(ctx.state))
    return roundsByTheClock(ctx, chosen.count, bearer);
  if (stageOf(ctx.state) === 'ended') refuse(NO_TURNS_TO_COUNT);
  if (chosen.kind === 'this-turn') return tiedTo(active ?? refuse('It is nobody’s turn yet.'), 'end', 0);
  const count = readNumber('The number of turns', String(chosen.count), 1, MOST_TURNS);
  if (chosen.kind === 'turn') return tiedTo(chosen.creature ?? bearer.id, chosen.edge, count);
  return active === null ? tiedTo(bearer.id, 'end', count) : tiedTo(active, 'start', count);
}

/**
 * The duration of something that an activity gives. A trap has no `user`, so the bearer's turns are counted. It is null
 * for an effect that ends at once, since there are no more turns to count after the fight.
 */
export function durationOf<Sheet>(
  ctx: StepContext<Sheet>,
  lasts: Lasts,
  user: Creature | null,
  bearer: Creature,
): Duration | null {
  const stage = stageOf(ctx.state);
  const { id, name } = user ?? bearer;
  if (lasts.kind === 'time') return { kind: 'lasting', expiry: expiryAfter(ctx.state, lasts.seconds) };
  if (lasts.kind === 'this-turn' && ctx.state.fight.active === null)
    return { kind: 'turn', edge: 'end', creature: id, creatureName: name, turns: 0 };
  if (lasts.kind !== 'turn') return durationFor(ctx, lasts, bearer);
  const { edge, whose, count = 1 } = lasts;
  // A trap is mostly met outside a fight, where its turns pass as rounds do.
  if (!user && stage !== 'fighting') return durationFor(ctx, { kind: 'rounds', count }, bearer);
  if (stage === 'ended') return null;
  return durationFor(ctx, { kind: 'turn', edge, creature: whose === 'your' ? id : null, count }, bearer);
}
