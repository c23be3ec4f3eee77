import { expect, test } from 'vitest';
import { nightNote, noteTitle, notesOf, startNote, storeNote } from '#shared/prep/notes';
import { completeTag } from '#shared/search/link-completion';
import { filteredNotes, searchAmong, type NoteFilter } from '#shared/search/note-list';
import { holdingsOf } from '../support/holdings';
import { tableOf } from '../support/table';

function notebook() {
  const table = tableOf('craftsmen', 'add Ada party hp=20');
  const { game } = table;
  const ids = {
    osric: startNote(game, { title: 'Osric', kind: 'npc', folder: 'Town/Docks', text: '#rumour #river' }),
    inn: startNote(game, { title: 'The inn', folder: 'Town', text: 'Osric drinks here at night. #rumour' }),
    abbey: startNote(game, { title: 'Abbey', text: '#ru' }),
  };
  storeNote(game, { ...nightNote(1), text: 'They crossed.' });
  storeNote(game, {
    id: 'Notes f',
    title: 'Notes',
    text: 'Shy',
    about: { place: 'bestiary', id: 'f', name: 'Eel' },
  });
  const holdings = holdingsOf(table);
  return { game, ids, holdings, listed: (filter: NoteFilter) => filteredNotes(holdings, filter, [1, 2]) };
}

test.each<[NoteFilter, string[]]>([
  [{ group: 'all' }, ['Abbey', 'The inn', 'Osric', 'Game night 2', 'Game night 1', 'Eel: notes']],
  [{ group: 'nights' }, ['Game night 2', 'Game night 1']],
  [{ group: 'attached' }, ['Eel: notes']],
  [{ group: 'npc' }, ['Osric']],
  [{ folder: 'Town' }, ['Osric', 'The inn']],
  [{ tag: 'river' }, ['Osric']],
])('%j lists %j', (filter, titles) => {
  expect(notebook().listed(filter).map(noteTitle)).toEqual(titles);
});

test('a search keeps within the list, and finds the blank page of a night', () => {
  const { game, ids, holdings, listed } = notebook();
  expect(searchAmong(holdings, listed({ folder: 'Town' }), 'osric')).toEqual([ids.osric, ids.inn]);
  expect(searchAmong(holdings, listed({ group: 'npc' }), 'osric')).toEqual([ids.osric]);
  expect(notesOf(game).get('night 2')).toBeUndefined();
  expect(searchAmong(holdings, listed({ group: 'all' }), 'night 2')).toEqual(['night 2']);
});

test('a tag is completed from the other notes, with the commonest first', () => {
  const { ids, holdings } = notebook();
  expect(completeTag(holdings, 'r', { id: ids.abbey })).toEqual(['rumour', 'river']);
  expect(completeTag(holdings, 'Ru', { id: ids.abbey })).toEqual(['rumour']);
  expect(completeTag(holdings, 'rumour', { id: ids.abbey })).toEqual([]);
});
