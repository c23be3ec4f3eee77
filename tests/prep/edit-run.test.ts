import { expect, test } from 'vitest';
import { EditRun } from '#shared/log/edit-run';
import { bestiaryOf } from '#shared/prep/bestiary';
import { editFoe } from '#shared/prep/bestiary-edits';
import { PREP_LANES } from '#shared/prep/lanes';
import { notesOf, writeNote } from '#shared/prep/notes';
import { played } from '../support/script';

function notebook() {
  const { game } = played('campaign craftsmen');
  const notes = notesOf(game);
  const write = (text: string) => writeNote(game, { id: 'n', title: 'Ferry', text, about: null });
  write('');
  return { notes, write, text: () => notes.get('n')?.text };
}

test('the edits of one run are undone and redone together', () => {
  const { notes, write, text } = notebook();
  const run = new EditRun();
  for (const typed of ['Th', 'The fer', 'The ferry']) EditRun.during(run, () => write(typed));
  EditRun.during(new EditRun(), () => write('The ferry sank'));

  notes.undo();
  expect(text()).toBe('The ferry');
  notes.undo();
  expect(text()).toBe('');
  notes.redo();
  expect(text()).toBe('The ferry');
});

test('another edit or an undo in between ends a run', () => {
  const { notes, write, text } = notebook();
  const run = new EditRun();
  EditRun.during(run, () => write('one'));
  write('two');
  EditRun.during(run, () => write('three'));
  notes.undo();
  expect(text()).toBe('two');

  EditRun.during(run, () => write('four'));
  notes.undo();
  expect(text()).toBe('two');
});

test('an import keeps the mark that joins an edit to its run', () => {
  const { game } = played('campaign craftsmen');
  const foes = bestiaryOf(game);
  const run = new EditRun();
  EditRun.during(run, () => {
    for (const hp of ['7', '77']) {
      editFoe(game, foes.all[0], { hp });
      writeNote(game, { id: 'n', title: 'Ferry', text: hp, about: null });
    }
  });
  expect(PREP_LANES.bestiary.parse(foes.edits.at(-1))).toHaveProperty('continues', true);
  expect(PREP_LANES.notes.parse(notesOf(game).edits.at(-1))).toHaveProperty('continues', true);
});
