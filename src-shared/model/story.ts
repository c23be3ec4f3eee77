/** What the party has met, been given, found, reached and decided. */

import { z } from 'zod';
import { onceFor } from '../util/memo';
import { audienceSchema } from './audience';

export const STORY_KINDS = ['met', 'given', 'found', 'reached', 'decided'] as const;
export type StoryKind = (typeof STORY_KINDS)[number];

/** Remembers one step of the story that is about a note. `note` is the note's id. */
export const storyMarkSchema = z.object({
  step: z.string(),
  kind: z.enum(STORY_KINDS),
  note: z.string(),
  /** The name under which the players know it. */
  title: z.string(),
  ...audienceSchema.shape,
});
export type StoryMark = z.infer<typeof storyMarkSchema>;

interface WithStory {
  story?: readonly StoryMark[];
}

const byNote = onceFor((marks: readonly StoryMark[]) => {
  const groups = new Map<string, StoryMark[]>();
  for (const mark of marks) groups.set(mark.note, [...(groups.get(mark.note) ?? []), mark]);
  return groups;
});

/** The marks about a note, oldest first. */
export const marksOnNote = ({ story }: WithStory, note: string): readonly StoryMark[] =>
  (story && byNote(story).get(note)) ?? [];

/** Whether it has happened, even in secret. */
export const hasBeen = (state: WithStory, kind: StoryKind, note: string): boolean =>
  marksOnNote(state, note).some((mark) => mark.kind === kind);

/** The latest time that it happened in front of the players, if it has. */
export const knownMark = (state: WithStory, kind: StoryKind, note: string): StoryMark | undefined =>
  marksOnNote(state, note).findLast((mark) => mark.kind === kind && !mark.hidden);

export const playersKnow = (state: WithStory, kind: StoryKind, note: string): boolean =>
  knownMark(state, kind, note) !== undefined;
