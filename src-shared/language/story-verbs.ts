import type { StoryKind } from '../model/story';
import { noteIndex } from '../prep/note-index';
import { noteTitle, type Note } from '../prep/notes';
import { linkKey } from '../markdown/wiki-links';
import type { CommandOf } from '../rules/registered';
import { refuse } from '../util/refusal';
import type { OwnVerb, Table } from './verb';
import { joined } from './words';

const MOST_OFFERED = 12;
const KEY_LETTERS = 2;

const NOTE_KIND: Partial<Record<StoryKind, Note['kind']>> = {
  met: 'npc',
  given: 'handout',
  reached: 'place',
};

const namesOf = (note: Note): string[] => [noteTitle(note), ...(note.aliases ?? [])];

/** By the first letters of each word of each name. The notes that are attached to something are left out. */
const notesByStart = noteIndex((note) =>
  note.about
    ? []
    : namesOf(note).flatMap((name) =>
        linkKey(name)
          .split(' ')
          .map((word) => word.slice(0, KEY_LETTERS)),
      ),
);

/** Each title or alias that has a word which starts with the typed ones. */
function namesLike({ system, journal }: Table, typed: string): { note: Note; name: string }[] {
  const key = linkKey(typed);
  if (!journal || key === '') return [];
  return notesByStart({ system, journal })
    .get(key.slice(0, KEY_LETTERS).trim())
    .flatMap((note) => namesOf(note).map((name) => ({ note, name })))
    .filter(({ name }) => ` ${linkKey(name)}`.includes(` ${key}`));
}

/** Players read the title, so it never says more than was typed: a whole name may be what they have yet to learn. */
function named(table: Table, kind: StoryKind, typed: string): { title: string; note?: string } {
  const key = linkKey(typed);
  const like = kind === 'decided' ? [] : namesLike(table, typed);
  const ofKind = like.filter(({ note }) => note.kind !== undefined && note.kind === NOTE_KIND[kind]);
  const whole = [...ofKind, ...like].find(({ name }) => linkKey(name) === key);
  if (whole) return { title: whole.name, note: whole.note.id };
  const [note, other] = new Set(
    ofKind.flatMap(({ note, name }) => (` ${linkKey(name)} `.includes(` ${key} `) ? note.id : [])),
  );
  return { title: typed, ...(note && !other && { note }) };
}

/** Reads "Brother Hask: he rows the ferry", and finds the note. */
export function storyCommand(table: Table, kind: StoryKind, line: string): CommandOf<'story'> {
  const whole = named(table, kind, line);
  const [, title, text] = (!whole.note && NOTE_KIND[kind] && /^(.+?) ?: (.+)$/.exec(line)) || [];
  return { type: 'story', kind, ...(title ? { ...named(table, kind, title), text } : whole) };
}

const storyVerb = (kind: StoryKind, what: string, help: string): OwnVerb<'story'> => ({
  example: `${kind} ${what}`,
  help,
  prose: true,
  offers: (table, before, typed) =>
    before.length > 0 || !NOTE_KIND[kind]
      ? []
      : namesLike(table, typed)
          .filter(({ note }) => note.kind === NOTE_KIND[kind])
          .slice(0, MOST_OFFERED)
          .map(({ name, note }) => ({ word: name, hint: note.folder ?? '' })),
  read(words, table) {
    const line = joined(words);
    if (line.trim() === '') refuse(`Say who or what, as in: ${kind} ${what}.`);
    return storyCommand(table, kind, line);
  },
});

export const STORY_VERBS = [
  storyVerb(
    'met',
    'Brother Hask',
    'Records that the party has met someone. A line for the recap can follow a colon.',
  ),
  storyVerb('given', 'The abbot’s letter', 'Records that the party has been given a handout.'),
  storyVerb('found', 'The well is dry', 'Records a clue that the party has found.'),
  storyVerb('reached', 'Saltmarsh Ferry', 'Records that the party has reached a place.'),
  storyVerb('decided', 'They spare the ferryman', 'Records what the party has decided.'),
] satisfies OwnVerb[];
