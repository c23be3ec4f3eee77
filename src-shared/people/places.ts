/** Places lie inside one another, and people are at them. */

import { playersKnow } from '../model/story';
import { noteIndex, notesOfKind } from '../prep/note-index';
import { notesOf, noteTitle, storeNote, type Note } from '../prep/notes';
import { likelyNotes, stemOf } from '../search/backlinks';
import type { Holdings } from '../search/hit';
import { withLinksRecorded } from '../search/links';
import { targetKey } from '../search/targets';
import { refuse } from '../util/refusal';
import { alphabetically, searchable, searchWords } from '../util/text';
import { fieldOf } from './forms';
import { linkedName, linkedNote, linkTo, writeField } from './linked';

export const placeKeyOf = ({ kind }: Pick<Note, 'kind'>): 'inside' | 'place' =>
  kind === 'place' ? 'inside' : 'place';

/** The place where an NPC is, or that a place is inside. */
export const placeOf = (holdings: Holdings, note: Note): Note | undefined =>
  note.kind === 'npc' || note.kind === 'place'
    ? linkedNote(holdings, fieldOf(note, placeKeyOf(note)), note)
    : undefined;

/** The places around a note, outermost first. Imported files can hold a circle, which ends the trail. */
export function trailOf(holdings: Holdings, note: Note): Note[] {
  const trail = new Map([[note.id, note]]);
  for (let at = placeOf(holdings, note); at && !trail.has(at.id); at = placeOf(holdings, at))
    trail.set(at.id, at);
  return [...trail.values()].slice(1).reverse();
}

const notesByPlace = noteIndex((note) => {
  const name = note.kind ? linkedName(fieldOf(note, placeKeyOf(note))) : '';
  return name ? [stemOf(name), ...(note.links ?? []).flatMap(({ target }) => target ?? [])] : [];
});

const byTitle = (a: Note, b: Note): number => alphabetically(a.title, b.title);

/** What is directly in a place. */
export function within(holdings: Holdings, { id }: Note): { places: Note[]; people: Note[] } {
  const found = likelyNotes(holdings, targetKey({ kind: 'note', id }), notesByPlace)
    .filter((note) => note.id !== id && placeOf(holdings, note)?.id === id)
    .sort(byTitle);
  return {
    places: found.filter(({ kind }) => kind === 'place'),
    people: found.filter(({ kind }) => kind === 'npc'),
  };
}

/** Puts an NPC or a place in a place, or with null in none. */
export function setPlace(holdings: Holdings, note: Note, place: Note | null): void {
  if (place?.id === note.id) refuse(`${noteTitle(note)} cannot be inside itself.`);
  if (place && trailOf(holdings, place).some(({ id }) => id === note.id))
    refuse(`${noteTitle(place)} is inside ${noteTitle(note)}, so it cannot be around it too.`);
  const link = place ? linkTo(holdings, { kind: 'note', id: place.id }, note) : '';
  writeField(holdings, note, placeKeyOf(note), link, 'Change the place of');
}

/** Starts the note of an NPC or a place, in a place if one is given. */
export function startIn(
  holdings: Holdings,
  place: Note | undefined,
  given: Pick<Note, 'title' | 'kind' | 'fields' | 'folder'>,
): Note {
  const id = notesOf(holdings.campaign).newId();
  const link = place && { [placeKeyOf(given)]: linkTo(holdings, { kind: 'note', id: place.id }, given) };
  const note = { id, text: '', about: null, ...given, fields: { ...given.fields, ...link } };
  storeNote(holdings.campaign, withLinksRecorded(holdings, note), 'Start');
  return note;
}

/** The place that the party reached last. */
export function partysPlace({ campaign, state }: Holdings): Note | undefined {
  const notes = notesOf(campaign);
  const mark = state.story?.findLast(
    ({ kind, note }) => kind === 'reached' && notes.get(note)?.kind === 'place',
  );
  return mark && notes.get(mark.note);
}

export const isMarkedKnown = (place: Note): boolean =>
  /^(true|yes|on|1)$/i.test(fieldOf(place, 'known').trim());

export const markKnown = (holdings: Holdings, place: Note, isKnown: boolean): void =>
  writeField(
    holdings,
    place,
    'known',
    isKnown ? 'true' : '',
    isKnown ? 'Let players know' : 'Keep from players',
  );

export const isKnown = ({ state }: Holdings, place: Note): boolean =>
  isMarkedKnown(place) || playersKnow(state, 'reached', place.id);

/** The NPCs or places with every typed word in their names. */
export function findOfKind(
  { campaign }: Pick<Holdings, 'campaign'>,
  kind: 'npc' | 'place',
  typed: string,
): Note[] {
  const words = searchWords(typed);
  return notesOfKind(campaign, kind)
    .filter(({ title, aliases = [] }) => {
      const names = searchable([title, ...aliases].join(' '));
      return words.every((word) => names.includes(word));
    })
    .sort(byTitle);
}
