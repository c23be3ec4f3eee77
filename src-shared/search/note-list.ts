/** Chooses and orders the notes that the Notes screen lists. */

import { partition, sortBy } from 'es-toolkit';
import { byId } from '../prep/lists';
import { notesOfKind, notesTagged, notesUnder, pinnedNotes } from '../prep/note-index';
import { nightNote, notesOf, noteTitle, type Note } from '../prep/notes';
import { alphabetically, searchable, searchWords } from '../util/text';
import type { Holdings } from './hit';
import { findNoteIds } from './note-search';
import { withPresentSubject } from './subjects';

export const NOTE_GROUPS = {
  all: 'All notes',
  pinned: 'Pinned',
  npc: 'People',
  place: 'Places',
  handout: 'Handouts',
  nights: 'Game nights',
  attached: 'On creatures and things',
} as const;
export type NoteGroup = keyof typeof NOTE_GROUPS;

export type NoteFilter = { group: NoteGroup } | { folder: string } | { tag: string };

const isNightPage = ({ about }: Note): boolean => about?.place === 'notes';

/** The page of each of these game nights, blank or not, and any other that is written. The latest is first. */
function nightPages({ campaign }: Holdings, nights: readonly number[]): Note[] {
  const written = notesOf(campaign).all.filter(isNightPage);
  const pages = new Map([...nights.map(nightNote), ...written].map((note) => [note.id, note]));
  return sortBy([...pages.values()], [({ id }) => -Number(id.replace(/\D/g, ''))]);
}

const byTitle = (holdings: Holdings, notes: readonly Note[]): Note[] =>
  notes
    .map((note) => ({ note, title: noteTitle(withPresentSubject(holdings, note)) }))
    .sort((a, b) => alphabetically(a.title, b.title))
    .map(({ note }) => note);

function notesInGroup(holdings: Holdings, group: NoteGroup, nights: readonly number[]): Note[] {
  const { campaign } = holdings;
  if (group === 'nights') return nightPages(holdings, nights);
  if (group === 'pinned') return pinnedNotes(campaign);
  if (group !== 'all' && group !== 'attached') return notesOfKind(campaign, group);
  const [own, others] = partition(notesOf(campaign).all.toReversed(), ({ about }) => !about);
  const attached = others.filter((note) => !isNightPage(note));
  return group === 'attached' ? attached : [...own, ...nightPages(holdings, nights), ...attached];
}

export const countOfGroup = (holdings: Holdings, group: NoteGroup, nights: readonly number[]): number =>
  notesInGroup(holdings, group, nights).length;

/** The whole notebook and the game nights have the newest first. Any other part is in the order of its titles. */
export function filteredNotes(holdings: Holdings, filter: NoteFilter, nights: readonly number[]): Note[] {
  if ('folder' in filter) return byTitle(holdings, notesUnder(holdings.campaign, filter.folder));
  if ('tag' in filter) return byTitle(holdings, notesTagged(holdings.campaign, filter.tag));
  const notes = notesInGroup(holdings, filter.group, nights);
  return filter.group === 'all' || filter.group === 'nights' ? notes : byTitle(holdings, notes);
}

/** The ids of those of some notes that a search finds, with the best first. */
export function searchAmong(holdings: Holdings, notes: readonly Note[], search: string): string[] {
  const words = searchWords(search);
  if (words.length === 0) return notes.map(byId);
  const ids = new Set(notes.map(byId));
  // The blank page of a game night is not stored, so the search does not know it.
  const blanks = notes
    .filter((note) => isNightPage(note) && !notesOf(holdings.campaign).get(note.id))
    .filter(({ title }) => words.every((word) => searchable(title).includes(word)));
  return [...findNoteIds(holdings, search).filter((id) => ids.has(id)), ...blanks.map(byId)];
}
