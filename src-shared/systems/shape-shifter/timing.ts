import type { PlayState } from '../../model/state';

/** The five timing windows, in the order that they come, each with the beat that facts store for it. */
export const WINDOWS = {
  'pre-encounter': 'before the encounter',
  'before-initiative': 'before initiative',
  'after-initiative': 'after initiative',
  'before-action': 'before action',
  'after-action': 'after action',
} as const;

export type Timing = keyof typeof WINDOWS;

export const TIMINGS = Object.keys(WINDOWS) as Timing[];

export const openWindow = ({ fight }: PlayState): Timing | undefined =>
  TIMINGS.find((timing) => WINDOWS[timing] === fight.beat);

export const forEachTiming = <T>(make: (timing: Timing) => T): Record<Timing, T> =>
  Object.fromEntries(TIMINGS.map((timing) => [timing, make(timing)])) as Record<Timing, T>;
