import type { StepRange } from './span';

const KINDS = ['night', 'fight'] as const;

/** A game night, or one fight. A fight that was paused runs over several nights, and is listed under its first. */
export interface Chapter extends StepRange {
  kind: 'night' | 'fight';
  number: number;
  at: number;
}

/** `earlierNights` are those before the first entry, the last of which it may belong to. */
export function chaptersOf(
  entries: readonly Record<'index' | 'at' | Chapter['kind'], number>[],
  earlierNights: readonly Chapter[] = [],
): Chapter[] {
  const chapters = earlierNights.map((night) => ({ ...night }));
  const open: Partial<Record<Chapter['kind'], Chapter>> = { night: chapters.at(-1) };
  for (const entry of entries) {
    for (const kind of KINDS) {
      let chapter = open[kind];
      if (chapter?.number !== entry[kind]) {
        chapter = open[kind] = { kind, number: entry[kind], at: entry.at, from: entry.index, to: 0 };
        chapters.push(chapter);
      }
      chapter.to = entry.index + 1;
    }
  }
  return chapters;
}
