import { expect, test } from 'vitest';
import { deleteFolder, moveFolder, renameFolder } from '#shared/prep/note-folders';
import { foldersOf, notesTagged, tagsInUse } from '#shared/prep/note-index';
import {
  moveNote,
  notesOf,
  setNoteAliases,
  setNotePicture,
  setNoteTags,
  startNote,
} from '#shared/prep/notes';
import { reasonAgainst } from '#shared/util/refusal';
import { freeform } from '../support/table';

function notebook() {
  const { game } = freeform('');
  const ids = ['People', 'People/Town', 'People/Town', 'People of note'].map((folder) =>
    startNote(game, { folder, text: '#npc/villain' }),
  );
  const folders = () => foldersOf(game).map(({ name, count }) => `${name} ${count}`);
  return { game, notes: notesOf(game), first: () => notesOf(game).get(ids[0])!, folders };
}
const FOLDERS = ['People 3', 'People/Town 2', 'People of note 1'];

test('a folder is renamed, moved and deleted with all that is in it, as one undo each', () => {
  const { game, notes, folders } = notebook();
  expect(folders()).toEqual(FOLDERS);
  renameFolder(game, 'People', ' Folk ');
  expect(folders()).toEqual(['Folk 3', 'Folk/Town 2', 'People of note 1']);
  moveFolder(game, 'Folk/Town', '');
  expect(folders()).toEqual(['Folk 1', 'People of note 1', 'Town 2']);
  deleteFolder(game, 'Town');
  expect(folders()).toEqual(['Folk 1', 'People of note 1']);
  for (let undos = 0; undos < 3; undos++) notes.undo();
  expect(folders()).toEqual(FOLDERS);
});

test('a note’s own tags count with those of its text, and with those that they are nested under', () => {
  const { game, first } = notebook();
  setNoteTags(game, first(), ['#Old Road', 'old-road', ' ']);
  expect(first().tags).toEqual(['Old Road']);
  expect(tagsInUse(game)).toEqual([
    { name: 'npc', count: 4 },
    { name: 'npc/villain', count: 4 },
    { name: 'old-road', count: 1 },
  ]);
  expect(notesTagged(game, '#Old Road')).toEqual([first()]);
});

test('a key that is emptied is taken away, and a change that changes nothing is no edit', () => {
  const { game, notes, first } = notebook();
  setNotePicture(game, first(), 'map.png', 'abc');
  expect(first().pictures).toEqual({ 'map.png': 'abc' });
  setNotePicture(game, first(), 'map.png', null);
  moveNote(game, first(), ' / ');
  setNoteAliases(game, first(), []);
  expect(Object.keys(first())).toEqual(['id', 'title', 'text', 'about']);
  expect(notes.undoTitle).toBe('Move “A new note”');
});

test('what is out of bounds is refused with its cause', () => {
  const { game, first } = notebook();
  const many = Array.from({ length: 51 }, (_, nth) => `Name ${nth}`);
  expect(
    [
      () => moveFolder(game, 'People', 'People/Town'),
      () => renameFolder(game, 'People', ' '),
      () => deleteFolder(game, 'Nobody'),
      () => moveNote(game, first(), 'a/../b'),
      () => moveNote(game, first(), 'a/'.repeat(17)),
      () => setNoteAliases(game, first(), many),
    ].map(reasonAgainst),
  ).toEqual([
    'A folder cannot be moved into itself.',
    'A folder’s name cannot be empty.',
    'There is no folder called “Nobody”.',
    'A folder cannot be called “.” or “..”.',
    'Folders can be at most 16 deep.',
    'A note can have at most 50 aliases.',
  ]);
});
