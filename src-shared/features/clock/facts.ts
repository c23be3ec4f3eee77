import { omit } from 'es-toolkit';
import { z } from 'zod';
import { calendarSchema } from '../../model/calendar';
import type { Effect } from '../../model/effect';
import { defineFact } from '../../model/fact';
import { withEffectsElsewhere } from '../../model/focus';
import { reminderSchema } from '../../model/reminder';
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
  calendarSet: defineFact({ calendar: calendarSchema.nullable() }, (state, { calendar }) =>
    calendar ? changed(state, { calendar }) : omit(state, ['calendar']),
  ),
  /** The reminder takes the place of the one with its id. */
  reminderSet: defineFact({ reminder: reminderSchema }, (state, { reminder }) => {
    const { reminders = [] } = state;
    const at = reminders.findIndex(({ id }) => id === reminder.id);
    return changed(state, { reminders: at < 0 ? [...reminders, reminder] : reminders.with(at, reminder) });
  }),
  reminderCameUp: defineFact(
    { reminder: z.string(), at: z.int(), next: z.int().nullable(), forPlayers: z.string().optional() },
    (state, { reminder, at, next }) =>
      changed(state, {
        reminders: state.reminders?.map((each) =>
          each.id === reminder ? { ...each, due: next, cameUp: at } : each,
        ),
      }),
  ),
  reminderRemoved: defineFact({ reminder: z.string() }, (state, { reminder }) =>
    changed(state, { reminders: state.reminders?.filter(({ id }) => id !== reminder) }),
  ),
};
