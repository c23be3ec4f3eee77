import { z } from 'zod';
import type { Effect } from '../../model/effect';
import { defineFact } from '../../model/fact';
import { changed, type PlayState } from '../../model/state';

function postponed(effect: Effect, seconds: number): Effect {
  const { duration } = effect;
  if (duration.kind !== 'lasting' || !duration.expiry) return effect;
  const expiry = { ...duration.expiry, clock: duration.expiry.clock + seconds };
  return { ...effect, duration: { ...duration, expiry } };
}

/** Time stands still in a paused fight, so its conditions keep the time that they have left. */
function withClock(state: PlayState, clock: number): PlayState {
  const paused = state.paused?.map((table) => ({
    ...table,
    creatures: table.creatures.map((creature) => ({
      ...creature,
      effects: creature.effects.map((effect) => postponed(effect, clock - state.clock)),
    })),
  }));
  return changed(state, paused ? { clock, paused } : { clock });
}

export const CLOCK_FACTS = {
  clockSet: defineFact({ to: z.int().min(0) }, (state, { to }) => withClock(state, to)),
};
