import type { Activity } from '../../model/activity';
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

/** The window in which an ability is played. One that is rolled is the turn's action, unless it names a window. */
export function windowOf({ own, passive, trigger, anyTime, test, sequence }: Activity): Timing | undefined {
  if (own?.when) return TIMINGS.find((timing) => timing === own.when);
  return (passive ?? trigger ?? anyTime ?? test ?? sequence) ? undefined : 'before-action';
}
