import { expect, test } from 'vitest';
import { notesOf, startNote } from '#shared/prep/notes';
import { giving, isGiven, noteForPlayers } from '#shared/search/handouts';
import { playersViewOf } from '#shared/views/view';
import { holdingsOf } from '../support/holdings';
import { craftsmen } from '../support/table';

test('a handout is given in the open, without its secrets, until that is undone', () => {
  const table = craftsmen();
  const id = startNote(table.game, {
    kind: 'handout',
    title: 'A letter',
    text: 'Come soon. ![[seal.png]]\n\n> [!secret]\n> It is forged. ![[forger.png]]',
    fields: { secret: 'By the reeve' },
    pictures: { 'seal.png': 'a1', 'forger.png': 'b2' },
  });
  const note = notesOf(table.game).get(id)!;
  expect(noteForPlayers(holdingsOf(table), note)).toEqual({ text: 'Come soon. ![](a1)', pictures: ['a1'] });
  expect(isGiven(holdingsOf(table), note)).toBe(false);

  table.send(giving(note));
  expect(isGiven(holdingsOf(table), note)).toBe(true);
  expect(playersViewOf(table.game).log.join()).toContain('The party is given A letter');
  expect(isGiven(holdingsOf(table.play('undo')), note)).toBe(false);
});
