import { z } from 'zod';
import { refuse } from '../util/refusal';
import { withCommas } from '../util/text';
import { prepDocument, type Campaign } from './binder';
import { Collection } from './collection';

export const NOTES_LANE = 'notes';
export const LONGEST_PROSE = 100_000;
export const LONGEST_TITLE = 120;

/** The thing that a note is pinned to. `place` is the screen that shows it. */
const subjectSchema = z.object({ place: z.string(), id: z.string(), name: z.string() });
export type Subject = z.infer<typeof subjectSchema>;

export const noteSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** In Markdown. */
  text: z.string(),
  about: subjectSchema.nullable(),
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
export function startNote(campaign: Campaign): string {
  const notes = notesOf(campaign);
  const id = notes.newId();
  notes.put('Start a note', { id, title: 'A new note', text: '', about: null });
  return id;
}

export const deleteNote = (campaign: Campaign, note: Note): void =>
  notesOf(campaign).remove(`Delete “${noteTitle(note)}”`, note.id);

/** A pinned note that is emptied goes away. */
export function writeNote(campaign: Campaign, note: Note): void {
  if (note.text.length > LONGEST_PROSE)
    refuse(`A note can be at most ${withCommas(LONGEST_PROSE)} characters long.`);
  const notes = notesOf(campaign);
  const old = notes.get(note.id);
  if (note.about && note.text.trim() === '') {
    if (old) deleteNote(campaign, old);
  } else if (old?.text !== note.text || old.title !== note.title)
    notes.put(`Write “${noteTitle(note)}”`, note);
}
