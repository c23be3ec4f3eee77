import { z } from 'zod';
import type { Effect } from '../../model/effect';
import { defineFact } from '../../model/fact';
import { withEffectsElsewhere } from '../../model/focus';
import { changed, type PlayState } from '../../model/state';

function postponed(effect: Effect, seconds: number): Effect {
  const { duration } = effect;
  if (duration.kind !== 'lasting' || !duration.expiry) return effect;
  const expiry = { ...duration.expiry, clock: duration.expiry.clock + seconds };
  return { ...effect, duration: { ...duration, expiry } };
}

/** Time stands still in a paused fight, so its conditions keep the time that they have left. */
const withClock = (state: PlayState, clock: number): PlayState =>
  withEffectsElsewhere(changed(state, { clock }), (effect) => postponed(effect, clock - state.clock));

export const CLOCK_FACTS = {
  clockSet: defineFact({ to: z.int().min(0) }, (state, { to }) => withClock(state, to)),
};
