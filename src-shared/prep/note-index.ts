/** Finds notes by name, tag, kind, folder and pin, without going through them all after each edit. */

import { uniq } from 'es-toolkit';
import { onceFor } from '../util/memo';
import { alphabetically } from '../util/text';
import { prepDocument, type Campaign } from './binder';
import { KeyIndex } from './key-index';
import { notesOf, noteTitle, type Note } from './notes';
import { linkKey, tagKey, tagsIn } from '../markdown/wiki-links';

/** Makes the getter for an index of a campaign's notes. */
export const noteIndex = (
  keysOf: (note: Note) => readonly string[],
): ((campaign: Campaign) => KeyIndex<Note>) =>
  prepDocument((campaign) => new KeyIndex(notesOf(campaign), keysOf));

/** Gives "a", "a/b" and "a/b/c" for "a/b/c". */
export const pathsDownTo = (path: string): string[] =>
  path === '' ? [] : path.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/'));

/** A note's own tags, and those in its text. */
export const tagsOf = onceFor(({ tags = [], text }: Note): readonly string[] =>
  uniq([...tags.map(tagKey), ...tagsIn(text)]).filter(Boolean),
);

/** By the `linkKey` of each title and alias. */
export const notesByName = noteIndex((note) => [noteTitle(note), ...(note.aliases ?? [])].map(linkKey));
export const notesByTag = noteIndex((note) => tagsOf(note).flatMap(pathsDownTo));
const notesByFolder = noteIndex(({ folder = '' }) => pathsDownTo(folder));
const notesByKind = noteIndex(({ kind, pinned }) => [...(kind ? [kind] : []), ...(pinned ? ['pinned'] : [])]);

export interface Counted {
  name: string;
  /** How many notes it has, with those that are nested under it. */
  count: number;
}

function byPath(a: Counted, b: Counted): number {
  const left = a.name.split('/');
  const right = b.name.split('/');
  const depth = left.findIndex((part, at) => part !== right[at]);
  return depth < 0 ? left.length - right.length : alphabetically(left[depth] ?? '', right[depth] ?? '');
}

const countsIn = ({ ids }: KeyIndex<Note>): Counted[] =>
  [...ids].map(([name, { size }]) => ({ name, count: size })).sort(byPath);

/** Every tag in use. "npc/villain" is nested under "npc". */
export const tagsInUse = (campaign: Campaign): Counted[] => countsIn(notesByTag(campaign));

/** Every folder by its path, each before those inside it. A folder lasts for as long as it has a note. */
export const foldersOf = (campaign: Campaign): Counted[] => countsIn(notesByFolder(campaign));

export const notesTagged = (campaign: Campaign, tag: string): Note[] => notesByTag(campaign).get(tagKey(tag));

/** The notes of a folder and of the folders inside it. */
export const notesUnder = (campaign: Campaign, folder: string): Note[] => notesByFolder(campaign).get(folder);

export const notesOfKind = (campaign: Campaign, kind: NonNullable<Note['kind']>): Note[] =>
  notesByKind(campaign).get(kind);

export const pinnedNotes = (campaign: Campaign): Note[] => notesByKind(campaign).get('pinned');
