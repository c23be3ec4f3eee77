import { expect, test } from 'vitest';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { bestiaryOf } from '#shared/prep/bestiary';
import { attachedNote, putNoted, subjectOf } from '#shared/prep/bestiary-edits';
import { nightNote, notesOf, togglePin, writeNote } from '#shared/prep/notes';
import { craftsmen } from '../support/table';

const FERRY = { id: 'ferry', title: 'Ferry', text: 'Osric', about: null };

function withPinnedFerry() {
  const { game } = craftsmen();
  writeNote(game, FERRY);
  togglePin(game, FERRY);
  return { game, notes: notesOf(game) };
}

test('a pin is one undo, and outlasts an edit', () => {
  const { game, notes } = withPinnedFerry();
  expect(notes.undoTitle).toBe('Pin “Ferry”');
  notes.undo();
  expect(notes.all).toEqual([FERRY]);
  notes.redo();
  writeNote(game, { ...FERRY, text: 'Old Osric' });
  expect(notes.all).toEqual([{ ...FERRY, text: 'Old Osric', pinned: true }]);
  togglePin(game, FERRY);
  expect(notes.all).toEqual([{ ...FERRY, text: 'Old Osric' }]);
});

test('a pin is exported', () => {
  const { game } = withPinnedFerry();
  const { records } = game.journal;
  const file = readCampaignFile(writeCampaignFile({ name: 'Pins', system: 'craftsmen', records }));
  expect(JSON.stringify(file.records.at(-1))).toContain('"pinned":true');
});

test('an attached note that is pinned may be empty, and goes away once it is unpinned', () => {
  const { game } = craftsmen();
  const night = nightNote(1);
  togglePin(game, night);
  writeNote(game, { ...night, text: 'Rain' });
  writeNote(game, night);
  expect(notesOf(game).all).toEqual([{ ...night, pinned: true }]);
  togglePin(game, night);
  expect(notesOf(game).all).toEqual([]);
});

test('a foe’s note keeps its pin when an edit of the bestiary rewrites it', () => {
  const { game } = craftsmen();
  const foe = bestiaryOf(game).get('ready wolf')!;
  const note = attachedNote(subjectOf(foe), 'Hungry');
  writeNote(game, note);
  togglePin(game, note);
  putNoted(game, 'Import', [{ foe, note: 'Fed' }]);
  expect(notesOf(game).all).toEqual([{ ...note, text: 'Fed', pinned: true }]);
  bestiaryOf(game).undo();
  expect(notesOf(game).all).toEqual([{ ...note, pinned: true }]);
});

test('a title that is too long is refused', () => {
  const { game } = craftsmen();
  expect(() => writeNote(game, { ...FERRY, title: 'x'.repeat(121) })).toThrow('at most 120 characters');
});
