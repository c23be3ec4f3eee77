import { latest } from '#shared/people/linked';
import { notesOf, startNote, type Note } from '#shared/prep/notes';
import { withLinksRecorded } from '#shared/search/links';
import { holdingsOf } from '../support/holdings';
import { tableOf } from '../support/table';

/** A campaign with short ways to write notes and to tell the story. */
export function notebook(system = 'craftsmen', lines = '') {
  const table = tableOf(system, lines);
  const notes = notesOf(table.game);
  const now = () => holdingsOf(table);
  const write = (
    kind: Note['kind'],
    title: string,
    fields: Note['fields'] = {},
    more: Partial<Note> = {},
  ) => {
    const { links } = withLinksRecorded(now(), { id: '', title, text: '', about: null, fields });
    return notes.get(startNote(table.game, { kind, title, fields, links, ...more }))!;
  };
  return {
    table,
    notes,
    now,
    read: (note: Note) => latest(now(), note),
    place: (title: string, fields?: Note['fields'], more?: Partial<Note>) =>
      write('place', title, fields, more),
    npc: (title: string, fields?: Note['fields'], more?: Partial<Note>) => write('npc', title, fields, more),
  };
}

export const titles = (notes: readonly Note[]) => notes.map(({ title }) => title);
