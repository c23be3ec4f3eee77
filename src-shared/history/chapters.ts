import type { StepRange } from './span';

const KINDS = ['night', 'fight'] as const;

/** A game night, or one fight. A fight that was paused is listed where it began, and its range spans what came between. */
export interface Chapter extends StepRange {
  kind: 'night' | 'fight';
  number: number;
  at: number;
}

type Placed = Record<'index' | Chapter['kind'], number>;

/** Whether an entry is in a range or a chapter. What was played while a fight was paused is no part of that fight. */
export const isWithin = (scope: StepRange | Chapter, entry: Placed): boolean =>
  entry.index >= scope.from &&
  entry.index < scope.to &&
  (!('kind' in scope) || entry[scope.kind] === scope.number);

/** `earlierNights` are those before the first entry, the last of which it may belong to. */
export function chaptersOf(
  entries: readonly (Placed & { at: number })[],
  earlierNights: readonly Chapter[] = [],
): Chapter[] {
  const chapters = earlierNights.map((night) => ({ ...night }));
  const open: Partial<Record<Chapter['kind'], Chapter>> = { night: chapters.at(-1) };
  const fights = new Map<number, Chapter>();
  for (const entry of entries) {
    if (open.fight?.number !== entry.fight) open.fight = fights.get(entry.fight);
    for (const kind of KINDS) {
      let chapter = open[kind];
      if (chapter?.number !== entry[kind]) {
        chapter = open[kind] = { kind, number: entry[kind], at: entry.at, from: entry.index, to: 0 };
        chapters.push(chapter);
        if (kind === 'fight') fights.set(entry.fight, chapter);
      }
      chapter.to = entry.index + 1;
    }
  }
  return chapters;
}
