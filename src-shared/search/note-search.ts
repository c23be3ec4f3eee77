/**
 * Searches the notes. Each version of a note is made searchable once, and a longer word is looked for only where its
 * beginning was found. That is fast enough without an index of words, and still finds the middle of a word.
 */

import { partition } from 'es-toolkit';
import { noteIndex, notesByName, notesByTag, tagsOf } from '../prep/note-index';
import { notesOf, noteTitle, type Note } from '../prep/notes';
import { deletedIn } from '../prep/deleted/list';
import { linkKey, splitKind } from '../prep/wiki-links';
import { onceFor } from '../util/memo';
import { searchable, searchWords } from '../util/text';
import type { Holdings } from './hit';
import { noteBody } from './hits';
import { linkNamesOf, presentNote } from './links';
import { notesBySubject, withPresentSubject } from './subjects';
import { namedByKey, type Named } from './targets';

interface Searchable {
  id: string;
  /** The title and the aliases, each between line breaks. */
  names: string;
  all: string;
}

const searchableOf = onceFor((note: Note): Searchable => {
  const title = noteTitle(note);
  return {
    id: note.id,
    names: `\n${[title, ...(note.aliases ?? [])].map(searchable).join('\n')}\n`,
    all: searchable(`${title} ${note.folder ?? ''} ${note.kind ?? ''} ${noteBody(note)}`),
  };
});

/** The key is a link's target and the name in it, with a line break between. */
const notesByLink = noteIndex(({ links = [] }) =>
  links.flatMap(({ name, target }) => (target ? `${target}\n${splitKind(name).rest.split('/').at(-1)}` : [])),
);

const nameKeyOf = onceFor(({ name }: Named) => linkKey(name).split('/').at(-1) ?? '');

/** By id, the notes that may read differently than they are stored, since something has been renamed. */
function renamedIn(holdings: Holdings): Map<string, Note> {
  const { campaign } = holdings;
  const notes = notesOf(campaign);
  const ids = new Set<string>();
  for (const [key, linking] of notesByLink(campaign).ids) {
    const [target = '', name] = key.split('\n');
    const named = namedByKey(holdings, target);
    if (named && nameKeyOf(named) !== name) for (const id of linking) ids.add(id);
  }
  for (const attached of notesBySubject(campaign).ids.values())
    for (const id of attached) {
      const note = notes.get(id);
      if (note && withPresentSubject(holdings, note) !== note) ids.add(id);
    }
  return new Map(notes.inOrder(ids).map((note) => [note.id, presentNote(holdings, note)]));
}

/** The notes that hold each word that has been looked for. Every note holds ''. */
const foundIn = onceFor((holdings: Holdings) => {
  const renamed = renamedIn(holdings);
  const all = notesOf(holdings.campaign).all.map((note) => searchableOf(renamed.get(note.id) ?? note));
  return new Map([['', all]]);
});

function holding(holdings: Holdings, word: string): Searchable[] {
  const byWord = foundIn(holdings);
  let found = byWord.get(word);
  if (found) return found;
  for (let length = word.length - 1; !found; length--) found = byWord.get(word.slice(0, length));
  byWord.set(word, (found = found.filter(({ all }) => all.includes(word))));
  return found;
}

/** The ids of the notes with a tag. Until a whole tag has been typed, those of every tag that starts so. */
function taggedAs({ campaign }: Holdings, typed: string): Set<string> {
  const starting = [...notesByTag(campaign).ids].filter(([tag]) => searchable(tag).startsWith(typed));
  const whole = starting.filter(([tag]) => searchable(tag) === typed);
  return new Set((whole.length > 0 ? whole : starting).flatMap(([, ids]) => [...ids]));
}

/**
 * The ids of the notes with every word of a search in their title, aliases, tags, folder, fields or text. A word such
 * as #rumour must be a tag. Those that are found by name come first.
 */
export function findNoteIds(holdings: Holdings, text: string): string[] {
  const [tags, words] = partition(searchWords(text), (word) => /^#.*\p{L}/u.test(word));
  const [fewest = holding(holdings, ''), ...others] = words
    .map((word) => holding(holdings, word))
    .sort((a, b) => a.length - b.length);
  const alsoHolding = others.map((found) => new Set(found));
  const tagged = tags.map((tag) => taggedAs(holdings, tag.slice(1)));
  const whole = `\n${words.join(' ')}\n`;
  const exact: string[] = [];
  const byName: string[] = [];
  const byText: string[] = [];
  for (const note of fewest) {
    const { id, names } = note;
    if (!alsoHolding.every((found) => found.has(note)) || !tagged.every((ids) => ids.has(id))) continue;
    (!words.every((word) => names.includes(word)) ? byText : names.includes(whole) ? exact : byName).push(id);
  }
  return exact.concat(byName, byText);
}

/** The same search, which gives the notes as they are stored. */
export function findNotes(holdings: Holdings, text: string): Note[] {
  const notes = notesOf(holdings.campaign);
  return findNoteIds(holdings, text).map((id) => notes.get(id) as Note);
}

/** Does in small pieces what the first search would have to do at once. Call it again after notes have changed. */
export function* readAhead(holdings: Holdings): Generator<void> {
  const { campaign } = holdings;
  for (const note of notesOf(campaign).all) {
    for (const read of [searchableOf, tagsOf, linkNamesOf]) read(note);
    yield;
  }
  for (const index of [notesByName, notesByTag, notesByLink, notesBySubject]) yield void index(campaign).ids;
  yield void deletedIn(campaign);
  foundIn(holdings);
}
