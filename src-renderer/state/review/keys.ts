import { bind, type Binding } from '../../ui/keys';
import type { Review } from './review.svelte';

export const REVIEW_KEYS = {
  amend: 'R',
  contest: 'K',
  why: 'Y',
  replay: 'Shift+R',
  back: 'ArrowLeft',
  on: 'ArrowRight',
  play: 'Space',
  rewind: 'Shift+Backspace',
} as const;

/** The keys that work wherever the log is shown. */
export const stepBindings = (review: Review): Binding[] => [
  bind(REVIEW_KEYS.amend, 'Amend the step in hand', () => review.amend(review.selectedIndex)),
  bind(REVIEW_KEYS.contest, 'Contest it, and play on', () => review.toggleContest(review.selectedIndex)),
];
