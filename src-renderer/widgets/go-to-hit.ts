import { NO_FILTER } from '#shared/history/search';
import type { Hit } from '#shared/search/hit';
import type { Focus } from '../state/focus.svelte';
import type { Review } from '../state/review/review.svelte';
import { SCREENS, type Screen } from '../state/screens';
import type { Session } from '../state/session.svelte';

const screenOf = ({ place }: Hit): Screen =>
  place === 'moment' || place === 'cast' ? 'history' : (place as Screen);

export const screenNameOf = (hit: Hit): string => SCREENS.find(({ id }) => id === screenOf(hit))?.label ?? '';

/** Shows what a search found on its own screen. */
export function goToHit(
  hit: Hit,
  { session, focus, review }: { session: Session; focus: Focus; review: Review },
): void {
  if (screenOf(hit) !== 'history') return focus.goTo(screenOf(hit), hit.id);
  review.browser.clear();
  review.browser.tab = 'steps';
  if (hit.place === 'cast') review.browser.filter = { ...NO_FILTER, creature: hit.id };
  focus.goTo('history');
  const entry = session.chronicle.find(hit.id);
  if (entry) review.replay.seek(entry.index + 1);
}
