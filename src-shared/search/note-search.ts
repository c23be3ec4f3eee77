/** Searches the notes. Each version of a note is made searchable once. */

import { partition } from 'es-toolkit';
import { deletedIn } from '../prep/deleted/list';
import { byId } from '../prep/lists';
import { noteIndex, notesByName, notesByTag, tagsOf } from '../prep/note-index';
import { notesOf, noteTitle, type Note } from '../prep/notes';
import { onceFor } from '../util/memo';
import { searchable, searchWords } from '../util/text';
import { notesByTarget } from './backlinks';
import { renamedIds } from './former-names';
import type { Holdings } from './hit';
import { noteBody } from './hits';
import { linkNamesOf } from './links';
import { mayHold, signatureOf, type Signature } from './signature';
import { notesBySubject, withPresentSubject } from './subjects';
import { namedByKey, targetKey } from './targets';

interface Searchable {
  id: string;
  /** The title and the aliases, each between line breaks. */
  names: string;
  all: string;
  signature: Signature;
}

const searchableOf = onceFor((note: Note): Searchable => {
  const title = noteTitle(note);
  const names = `\n${[title, ...(note.aliases ?? [])].map(searchable).join('\n')}\n`;
  const all = searchable(`${title} ${note.folder ?? ''} ${note.kind ?? ''} ${noteBody(note)}`);
  return { id: note.id, names, all, signature: signatureOf(all) };
});

const allSearchable = onceFor((notes: readonly Note[]) => notes.map(searchableOf));

/** By each target that is not a note. There are few of these, and an amendment can rename one without a trace. */
const notesByThing = noteIndex(({ links = [] }) =>
  links.flatMap(({ target }) => (target && !target.startsWith('note ') ? target : [])),
);

/** The present names that a note's stored text may lack, each with the notes that are read under it. */
const presentNamesIn = onceFor((holdings: Holdings): { name: string; ids: ReadonlySet<string> }[] => {
  const { campaign } = holdings;
  const renamedNotes = renamedIds(holdings, 'note').map((id) => targetKey({ kind: 'note', id }));
  const linking = notesByTarget(campaign).ids;
  const targets = [...notesByThing(campaign).ids.keys(), ...renamedNotes].flatMap((key) => {
    const named = namedByKey(holdings, key);
    const ids = linking.get(key);
    return named && ids ? { name: searchable(named.name), ids } : [];
  });
  const subjects = [...notesBySubject(campaign).ids.values()].flatMap((ids) => {
    const about = [...ids].flatMap((id) => {
      const note = notesOf(campaign).get(id);
      const present = note && withPresentSubject(holdings, note);
      return (present !== note && present?.about) || [];
    })[0];
    return about ? { name: searchable(about.name), ids } : [];
  });
  return [...targets, ...subjects];
});

function holderOf(holdings: Holdings, word: string): (note: Searchable) => boolean {
  const isLikely = mayHold(word);
  let byPresentName: Set<string> | undefined;
  const namesWithWord = (): Set<string> =>
    new Set(presentNamesIn(holdings).flatMap(({ name, ids }) => (name.includes(word) ? [...ids] : [])));
  return ({ id, all, signature }) =>
    (isLikely(signature) && all.includes(word)) || (byPresentName ??= namesWithWord()).has(id);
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
  if (text.trim() === '') return notesOf(holdings.campaign).all.map(byId);
  const [tags, words] = partition(searchWords(text), (word) => /^#.*\p{L}/u.test(word));
  const tests = [
    ...tags
      .map((tag) => taggedAs(holdings, tag.slice(1)))
      .map(
        (ids) =>
          ({ id }: Searchable) =>
            ids.has(id),
      ),
    // The last word is the likeliest to rule a note out, since the others have found something already.
    ...words.map((word) => holderOf(holdings, word)).reverse(),
  ];
  const found = tests.reduce(
    (notes, test) => notes.filter(test),
    allSearchable(notesOf(holdings.campaign).all),
  );
  const whole = `\n${words.join(' ')}\n`;
  const isNamed = (names: string): boolean => words.every((word) => names.includes(word));
  const exact: string[] = [];
  const byName: string[] = [];
  const byText: string[] = [];
  for (const { id, names } of found)
    (!isNamed(names) ? byText : names.includes(whole) ? exact : byName).push(id);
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
  for (const index of [notesByName, notesByTag, notesByThing, notesBySubject, notesByTarget])
    yield void index(campaign).ids;
  yield void deletedIn(campaign);
  allSearchable(notesOf(campaign).all);
  presentNamesIn(holdings);
}
