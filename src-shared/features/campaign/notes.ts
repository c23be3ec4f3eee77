import { z } from 'zod';
import { readText } from '../../forms/fields';
import type { Amended } from '../../model/command';
import { defineCommand } from '../../rules/commands/define';
import type { Command } from '../../rules/registered';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import * as arg from '../../rules/commands/args';

export const LONGEST_NOTE = 1000;
const MOST_TAGS = 12;
const LONGEST_TAG = 40;

/** A reason may be left out. */
export const readReason = (text: string): string =>
  text.trim() === '' ? '' : readText('The reason', text, LONGEST_NOTE);

/** Reads "cover, line of sight". */
export function readTags(text: string, bearer: string = 'A ruling'): string[] {
  const tags = new Set(text.split(/[,;]/).map((tag) => normalized(tag).replace(/^#\s*/, '')));
  tags.delete('');
  if (tags.size > MOST_TAGS) refuse(`${bearer} has at most ${MOST_TAGS} tags.`);
  return [...tags].map((tag) => readText('A tag', tag, LONGEST_TAG));
}

/** The part of a command that files it under these tags. */
export const tagged = (tags: readonly string[]): Pick<Command, 'tags'> =>
  tags.length > 0 ? { tags: [...tags] } : {};

export type Mark = NonNullable<Amended['earlier']>[number];

/** The rulings on the past that a step carries, oldest first. */
export function marksOn({ amended, tags = [] }: Command): Mark[] {
  if (!amended) return [];
  const { earlier = [], ...latest } = amended;
  return [...earlier, { ...latest, tags }];
}

export function checkGrounds({ overrule }: Command): void {
  if (overrule) readReason(overrule.note);
}

export const takeNote = defineCommand({
  label: 'A note',
  args: { text: arg.text('Note') },
  verb: {
    example: 'note The rope frays',
    help: 'Writes a line in the log. End it with tags=rope,climbing to file it under those.',
    prose: true,
  },
  setsUp: true,
  decide(ctx, { text }): void {
    ctx.name('A note');
    ctx.tell({ text: readText('A note', text, LONGEST_NOTE), about: [] });
  },
});

/** Stands where a step was removed, so that the log says so and the later steps keep their numbers. */
export const removedStep = defineCommand({
  args: { title: arg.internal(z.string()) },
  decide: (ctx, { title }): void => ctx.announce(`Removed: ${title}`),
});
