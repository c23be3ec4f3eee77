import { opensFight, type Step } from '../play/step';
import type { Entry } from './chronicle';

const KINDS = ['night', 'fight'] as const;

/** The steps from index `from` up to, and not with, index `to`. */
export interface Span {
  from: number;
  to: number;
}

/** The fight that the step at `index` belongs to, with its setting up and what followed it, as far as it is in memory. */
export function fightAround(steps: readonly Step[], index: number): Span {
  const opensAt = (at: number): boolean => {
    const step = steps[at];
    return !step || !steps[at - 1] || opensFight(step);
  };
  let [from, to] = [Math.min(index, steps.length - 1), index + 1];
  while (!opensAt(from)) from--;
  while (!opensAt(to)) to++;
  return { from, to: Math.min(to, steps.length) };
}

/** A game night, or one fight. A fight that was paused runs over several nights, and is listed under its first. */
export interface Chapter extends Span {
  kind: 'night' | 'fight';
  number: number;
  at: number;
}

/** `earlierNights` are those before the first entry, the last of which it may belong to. */
export function chaptersOf(entries: readonly Entry[], earlierNights: readonly Chapter[] = []): Chapter[] {
  const chapters = earlierNights.map((night) => ({ ...night }));
  const open: Partial<Record<Chapter['kind'], Chapter>> = { night: chapters.at(-1) };
  for (const entry of entries) {
    for (const kind of KINDS) {
      let chapter = open[kind];
      if (chapter?.number !== entry[kind])
        chapters.push(
          (chapter = open[kind] = { kind, number: entry[kind], at: entry.at, from: entry.index, to: 0 }),
        );
      chapter.to = entry.index + 1;
    }
  }
  return chapters;
}
