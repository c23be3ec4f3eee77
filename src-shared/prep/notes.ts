import { dequal } from 'dequal';
import { omit, pickBy, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { readText } from '../forms/fields';
import { rawFieldsSchema } from '../forms/values';
import { decoded } from '../markdown/pictures';
import { refuse } from '../util/refusal';
import { withCommas } from '../util/text';
import { prepDocument, type Campaign } from './binder';
import { Collection } from './collection';
import { linkKey, tagKey } from '../markdown/wiki-links';

export const NOTES_LANE = 'notes';
export const LONGEST_PROSE = 100_000;

/** `title` and `field` are in characters. An alias, a tag and a folder's name can be as long as a title. */
export const NOTE_LIMITS = {
  title: 120,
  field: 20_000,
  depth: 16,
  tags: 100,
  aliases: 50,
  fields: 200,
  pictures: 200,
} as const;

/** The thing that a note is attached to. `place` is the screen that shows it. */
const subjectSchema = z.object({ place: z.string(), id: z.string(), name: z.string() });
export type Subject = z.infer<typeof subjectSchema>;

/** A note of one of these kinds has a form above its text. A note without one is plain. */
export const NOTE_KINDS = ['npc', 'place', 'handout'] as const;

/**
 * What a link stood for when it was written, such as "hero s2.1". `name` is its `linkKey`. A target of null means that
 * it stood for nothing, although something once had that name.
 */
const linkRecordSchema = z.object({ name: z.string(), target: z.string().nullable() });
export type LinkRecord = z.infer<typeof linkRecordSchema>;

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
  /** These hold ids, and so mean nothing in another campaign. */
  links: z.array(linkRecordSchema).optional(),
});
export type Note = z.infer<typeof noteSchema>;

export const notesOf = prepDocument(({ journal }) => new Collection<Note>(journal, NOTES_LANE));

/** A thing has one note under each heading, such as "Notes" or "Backstory". */
export const noteIdOn = ({ id }: Pick<Subject, 'id'>, heading: string): string => `${heading} ${id}`;

export const noteTitle = ({ title, about }: Pick<Note, 'title' | 'about'>): string =>
  about && about.name !== title ? `${about.name}: ${title.toLowerCase()}` : title || 'Untitled';

/** The blank page of a game night, until something is written on it. */
export function nightNote(number: number): Note {
  const id = `night ${number}`;
  const title = `Game night ${number}`;
  return { id, title, text: '', about: { place: 'notes', id, name: title } };
}

/** Gives the new note's id. */
export function startNote(campaign: Campaign, given: Partial<Omit<Note, 'id'>> = {}): string {
  const notes = notesOf(campaign);
  const id = notes.newId();
  notes.put('Start a note', checkedNote({ id, title: 'A new note', text: '', about: null, ...given }));
  return id;
}

export const deleteNote = (campaign: Campaign, note: Note): void =>
  notesOf(campaign).remove(`Delete “${noteTitle(note)}”`, note.id);

/** An attached note that is empty goes away, unless it is pinned. */
const isSpent = ({ about, text, pinned, folder, tags, aliases, fields }: Note): boolean =>
  about !== null && text.trim() === '' && !(pinned ?? folder ?? tags ?? aliases ?? fields);

/** Tidies a path such as " People / Town/". The top of the notebook is ''. */
export function readFolder(typed: string): string {
  const names = typed.split('/').filter((name) => name.trim() !== '');
  if (names.length > NOTE_LIMITS.depth) refuse(`Folders can be at most ${NOTE_LIMITS.depth} deep.`);
  if (names.some((name) => /^\.\.?$/.test(name.trim()))) refuse('A folder cannot be called “.” or “..”.');
  return names.map((name) => readText('A folder’s name', name, NOTE_LIMITS.title)).join('/');
}

function readNames(noun: string, typed: readonly string[], key: (name: string) => string): string[] {
  const names = typed
    .filter((name) => key(name) !== '')
    .map((name) => readText(noun, name, NOTE_LIMITS.title));
  return uniqBy(names, key);
}

function checkCount(plural: 'tags' | 'aliases' | 'fields' | 'pictures', things: object = {}): void {
  if (Object.keys(things).length > NOTE_LIMITS[plural])
    refuse(`A note can have at most ${NOTE_LIMITS[plural]} ${plural}.`);
}

/** A note as it is stored: tidy, within its limits, and without the optional keys that are empty. */
export function checkedNote(note: Note, old?: Note): Note {
  const { id, title, text, about, ...rest } = note;
  if (text.length > LONGEST_PROSE)
    refuse(`A note can be at most ${withCommas(LONGEST_PROSE)} characters long.`);
  if (title.length > NOTE_LIMITS.title && title !== old?.title)
    refuse(`A title can be at most ${NOTE_LIMITS.title} characters long.`);
  for (const [key, value] of Object.entries(note.fields ?? {}))
    if (readText('A field’s name', key, NOTE_LIMITS.title) && value.length > NOTE_LIMITS.field)
      refuse(`The field “${key}” can be at most ${withCommas(NOTE_LIMITS.field)} characters long.`);
  const bareTags = (note.tags ?? []).map((tag) => tag.trim().replace(/^#\s*/, ''));
  const optional = {
    ...rest,
    folder: readFolder(note.folder ?? ''),
    tags: readNames('A tag', bareTags, tagKey),
    aliases: readNames('An alias', note.aliases ?? [], linkKey),
  };
  for (const key of ['tags', 'aliases', 'fields', 'pictures'] as const) checkCount(key, optional[key]);
  const isFilled = (value: unknown): boolean => value === true || Object.keys(value ?? {}).length > 0;
  return { id, title, text, about, ...pickBy(optional, isFilled) };
}

/**
 * Stores a whole note as one undo, unless nothing has changed. What the DM types goes through `editNote` in
 * `search/links.ts`, which also records the targets of its links.
 */
export function storeNote(campaign: Campaign, given: Note, verb: string = 'Write'): void {
  const notes = notesOf(campaign);
  const old = notes.get(given.id);
  const note = checkedNote(given, old);
  if (isSpent(note)) {
    if (old) deleteNote(campaign, old);
  } else if (!dequal(old, note)) notes.put(`${verb} “${noteTitle(note)}”`, note);
}

/** Changes the note as it is stored, or as it is given if it is not stored yet. */
function changeNote(campaign: Campaign, verb: string, note: Note, changes: Partial<Note>): void {
  storeNote(campaign, { ...(notesOf(campaign).get(note.id) ?? note), about: note.about, ...changes }, verb);
}

/** Writes a note's title and text. All else stays as it is. */
export const writeNote = (campaign: Campaign, note: Note): void =>
  changeNote(campaign, 'Write', note, { title: note.title, text: note.text });

export const renameNote = (campaign: Campaign, note: Note, title: string): void =>
  changeNote(campaign, 'Rename', note, { title });

/** The top of the notebook is ''. */
export const moveNote = (campaign: Campaign, note: Note, folder: string): void =>
  changeNote(campaign, 'Move', note, { folder });

export const setNoteTags = (campaign: Campaign, note: Note, tags: string[]): void =>
  changeNote(campaign, 'Tag', note, { tags });

export const setNoteAliases = (campaign: Campaign, note: Note, aliases: string[]): void =>
  changeNote(campaign, 'Change the aliases of', note, { aliases });

/** Keeps a picture's hash under the name that the note uses for it, or with null takes it away. */
export function setNotePicture(campaign: Campaign, note: Note, name: string, hash: string | null): void {
  const { pictures = {} } = notesOf(campaign).get(note.id) ?? note;
  if (hash === null) changeNote(campaign, 'Take a picture from', note, { pictures: omit(pictures, [name]) });
  else changeNote(campaign, 'Add a picture to', note, { pictures: { ...pictures, [name]: hash } });
}

/** The names of the pictures that neither its text nor its fields name any longer. */
export function unusedPicturesOf({ text, fields = {}, pictures = {} }: Note): string[] {
  const written = [text, ...Object.values(fields)].join('\n');
  const unescaped = written.replace(/(?:%[\da-f]{2})+/gi, decoded);
  return Object.keys(pictures).filter((name) => !written.includes(name) && !unescaped.includes(name));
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
