/** Conditions that last for a length of game time, and so run on from a fight to the clock and back. */
import { dequal } from 'dequal';
import type { Edge, Expiry } from '../model/duration';
import type { Effect } from '../model/effect';
import type { Departure } from '../model/location';
import { stageOf, type PlayState } from '../model/state';
import { ROUND } from '../model/time';
import type { StepContext } from './context';

/** The first round opens before the fight's position is recorded, so the stage alone does not tell. */
export const areRoundsRunning = (state: PlayState): boolean =>
  state.fight.round !== null && stageOf(state) !== 'ended';

export const expiryOf = ({ duration }: Effect): Expiry | undefined =>
  duration.kind === 'lasting' ? duration.expiry : undefined;

/** An effect ends as the turn in which it was given comes round, so everyone acts under it equally often. */
export function expiryAfter(state: PlayState, seconds: number): Expiry {
  const { active, called } = state.fight;
  if (active !== null) return { clock: state.clock + seconds, turn: { creature: active, edge: 'start' } };
  // The clock moves on as a round opens, so a round in which nobody has acted yet is given back.
  const unplayed = areRoundsRunning(state) && called.length === 0 ? ROUND : 0;
  return { clock: state.clock + seconds - unplayed };
}

/** In a fight the clock stands at the end of the round, so what runs out at that time still has this round to go. */
export function hasRunOut(state: PlayState, effect: Effect): boolean {
  const expiry = expiryOf(effect);
  return !!expiry && expiry.clock <= state.clock - (areRoundsRunning(state) ? ROUND : 0);
}

export function runsOutAt(state: PlayState, effect: Effect, whoseTurn: string, edge: Edge): boolean {
  const expiry = expiryOf(effect);
  return expiry?.turn?.creature === whoseTurn && expiry.turn.edge === edge && expiry.clock <= state.clock;
}

/** This round counts for as long as the turn that ends the effect is still to come in it. */
export function secondsLeft(state: PlayState, { clock, turn }: Expiry): number {
  const countsThisRound = areRoundsRunning(state) && !(turn && state.fight.called.includes(turn.creature));
  return clock - state.clock + (countsThisRound ? ROUND : 0);
}

/** Gives a hero's conditions the time that they had left when her fight was paused. */
export function restoreTimeLeft(ctx: StepContext, then: Departure): void {
  for (const effect of ctx.creature(then.id).effects) {
    const duration = then.effects.find(({ id }) => id === effect.id)?.duration;
    if (duration && expiryOf(effect) && !dequal(duration, effect.duration))
      ctx.emit({ type: 'effectChanged', creature: then.id, effect: { ...effect, duration } });
  }
}
