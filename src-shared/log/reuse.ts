import { sumBy } from 'es-toolkit';
import { refuse } from '../util/refusal';
import { copyOf } from './packed';
import type { Change, Reuse } from './records';

type Commit<Step> = Extract<Change<Step>, { kind: 'commit' }>;

/** A step that is new, or a run of those that stand already. */
export type Piece<Step> = { step: Step } | Omit<Reuse, 'before'>;

export const countReused = (reuse: readonly Reuse[] = []): number => sumBy(reuse, ({ count }) => count);

/** The commit that puts these pieces after the first `keep` steps. It stores only the new ones. */
export function commitOf<Step>(keep: number, pieces: readonly Piece<Step>[]): Commit<Step> {
  const steps: Step[] = [];
  const reuse: Reuse[] = [];
  for (const piece of pieces) {
    const last = reuse.at(-1);
    if ('step' in piece) steps.push(piece.step);
    else if (last?.before === steps.length && last.from + last.count === piece.from)
      last.count += piece.count;
    else if (piece.count > 0) reuse.push({ before: steps.length, ...piece });
  }
  return { kind: 'commit', keep, steps, ...(reuse.length > 0 && { reuse }) };
}

/**
 * Every step that a commit puts after those it keeps. A reused step is a shallow copy, because readers take an
 * identical step object to mean that nothing before it has changed.
 */
export function stepsOf<Step>(
  { seq, keep, steps, reuse }: Commit<Step> & { seq: number },
  standing: readonly Step[],
): Step[] {
  if (!reuse) return steps;
  const fits = ({ before, from, count }: Reuse, at: number): boolean =>
    from >= keep &&
    from + count <= standing.length &&
    before <= steps.length &&
    before >= (reuse[at - 1]?.before ?? 0);
  if (!reuse.every(fits) || countReused(reuse) > standing.length - keep)
    refuse(`Record ${seq} reuses steps that are not there.`);
  return [
    ...reuse.flatMap(({ before, from, count }, at) => [
      ...steps.slice(reuse[at - 1]?.before ?? 0, before),
      ...standing.slice(from, from + count).map(copyOf),
    ]),
    ...steps.slice(reuse.at(-1)?.before ?? 0),
  ];
}
