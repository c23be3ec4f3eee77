import { opensFight, type Step } from '../engine/step';

/** The steps from index `from` up to, but not including, index `to`. */
export interface StepRange {
  from: number;
  to: number;
}

/** The fight that the step at `index` belongs to, with its setting up and what followed it, as far as it is in memory. */
export function fightAround(steps: readonly Step[], index: number): StepRange {
  const opensAt = (at: number): boolean => {
    const step = steps[at];
    return !step || !steps[at - 1] || opensFight(step);
  };
  let from = Math.min(index, steps.length - 1);
  let to = index + 1;
  while (!opensAt(from)) from--;
  while (!opensAt(to)) to++;
  return { from, to: Math.min(to, steps.length) };
}
