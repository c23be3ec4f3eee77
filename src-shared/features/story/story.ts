import { z } from 'zod';
import { readText } from '../../forms/fields';
import type { StoryKind } from '../../model/story';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import type { Fact } from '../../rules/registered';

export const LONGEST_STORY_LINE = 1000;

export const STORY_LABELS: Readonly<Record<StoryKind, string>> = {
  met: 'Met',
  given: 'Given',
  found: 'Found',
  reached: 'Reached',
  decided: 'Decided',
};

const OPENINGS: Readonly<Record<StoryKind, string>> = {
  met: 'The party meets',
  given: 'The party is given',
  found: 'The party finds:',
  reached: 'The party reaches',
  decided: 'The party decides:',
};

export type StoryTold = Extract<Fact, { type: 'storyTold' }>;

export const storyIn = (facts: readonly Fact[]): StoryTold[] =>
  facts.filter((fact) => fact.type === 'storyTold');

/** The title, and the text if there is any. */
export const storyWords = ({ title, text }: Omit<StoryTold, 'type'>): string =>
  [title, text].flatMap((part) => part?.replace(/(?<!\.)\.$/, '') ?? []).join(' — ');

/** The line of the log, which is the same for the DM and the players. */
export const storyLine = (told: Omit<StoryTold, 'type'>): string =>
  `${OPENINGS[told.kind]} ${storyWords(told)}`;

/** Players read its title and text, so whoever sends it leaves out what is secret in the note. */
export const tellStory = defineCommand({
  label: 'A step of the story',
  args: {
    kind: arg.choice('What happened', STORY_LABELS),
    // Under another name it may be someone else, so the note is let go.
    title: arg.text('Who or what', { resets: { note: undefined } }),
    text: arg.optional(arg.text('In a line', { tucked: 'whileEmpty' })),
    /** The id of its note. */
    note: arg.optional(arg.internal(z.string())),
  },
  setsUp: true,
  decide(ctx, { kind, note, ...typed }): void {
    const title = readText('Who or what', typed.title, LONGEST_STORY_LINE);
    const text = typed.text?.trim() && readText('The line', typed.text, LONGEST_STORY_LINE);
    const told = { kind, title, ...(text && { text }) };
    ctx.name(`${STORY_LABELS[kind]}: ${title}`);
    ctx.emit({ type: 'storyTold', ...told });
    if (note) ctx.emit({ type: 'storyMarked', mark: { step: ctx.stepId, kind, note, title } });
    ctx.tell({ text: storyLine(told), about: [] });
  },
});
