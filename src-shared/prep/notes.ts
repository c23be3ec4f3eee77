import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { refuse } from '../util/refusal';
import { withCommas } from '../util/text';
import { prepDocument, type Campaign } from './binder';
import { Collection } from './collection';

export const NOTES_LANE = 'notes';
export const LONGEST_PROSE = 100_000;
const LONGEST_TITLE = 120;

/** The thing that a note is attached to. `place` is the screen that shows it. */
const subjectSchema = z.object({ place: z.string(), id: z.string(), name: z.string() });
export type Subject = z.infer<typeof subjectSchema>;

/** A note of one of these kinds has a form above its text. A note without one is plain. */
export const NOTE_KINDS = ['npc', 'place', 'handout'] as const;

export const noteSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** In Markdown. */
  text: z.string(),
  about: subjectSchema.nullable(),
  /** Whether it is listed in the Table's Notes tab. */
  pinned: z.literal(true).optional(),
  kind: z.enum(NOTE_KINDS).optional(),
  /** Such as "People/Town". Without one, the note is at the top. */
  folder: z.string().optional(),
  /** Beside any that its text has, such as #rumour. */
  tags: z.array(z.string()).optional(),
  /** Other names by which a link finds it. */
  aliases: z.array(z.string()).optional(),
  /** The fields of its kind, and whatever else its front matter had. Each is Markdown, and may hold links. */
  fields: rawFieldsSchema.optional(),
  /** The hash of each picture that it shows, by the name that its text or its fields use. */
  pictures: z.record(z.string(), z.string()).optional(),
});
export type Note = z.infer<typeof noteSchema>;

export const notesOf = prepDocument(({ journal }) => new Collection<Note>(journal, NOTES_LANE));

/** A thing has one note under each heading, such as "Notes" or "Backstory". */
export const noteIdOn = ({ id }: Pick<Subject, 'id'>, heading: string): string => `${heading} ${id}`;

export const noteTitle = ({ title, about }: Note): string =>
  about && about.name !== title ? `${about.name}: ${title.toLowerCase()}` : title || 'Untitled';

/** The blank page of a game night, until something is written on it. */
export function nightNote(number: number): Note {
  const id = `night ${number}`;
  const title = `Game night ${number}`;
  return { id, title, text: '', about: { place: 'notes', id, name: title } };
}

/** Gives the new note's id. */
export function startNote(campaign: Campaign, pin: Pick<Note, 'pinned'> = {}): string {
  const notes = notesOf(campaign);
  const id = notes.newId();
  notes.put('Start a note', { id, title: 'A new note', text: '', about: null, ...pin });
  return id;
}

export const deleteNote = (campaign: Campaign, note: Note): void =>
  notesOf(campaign).remove(`Delete “${noteTitle(note)}”`, note.id);

/** An attached note that is empty goes away, unless it is pinned. */
const isSpent = ({ about, text, pinned }: Note): boolean => about !== null && !pinned && text.trim() === '';

/** Writes a note's title and text. Its pin stays as it is. */
export function writeNote(campaign: Campaign, { id, title, text, about }: Note): void {
  const notes = notesOf(campaign);
  const old = notes.get(id);
  if (text.length > LONGEST_PROSE)
    refuse(`A note can be at most ${withCommas(LONGEST_PROSE)} characters long.`);
  if (title.length > LONGEST_TITLE && title !== old?.title)
    refuse(`A title can be at most ${LONGEST_TITLE} characters long.`);
  const note = { ...old, id, title, text, about };
  if (isSpent(note)) {
    if (old) deleteNote(campaign, old);
  } else if (old?.text !== text || old.title !== title) notes.put(`Write “${noteTitle(note)}”`, note);
}

/** Pins a note to the Table, or unpins it. It may be the blank page of a game night. */
export function togglePin(campaign: Campaign, shown: Note): void {
  const notes = notesOf(campaign);
  const { pinned, ...note } = notes.get(shown.id) ?? shown;
  const title = `${pinned ? 'Unpin' : 'Pin'} “${noteTitle(note)}”`;
  if (!pinned) notes.put(title, { ...note, pinned: true });
  else if (isSpent(note)) notes.remove(title, note.id);
  else notes.put(title, note);
}
