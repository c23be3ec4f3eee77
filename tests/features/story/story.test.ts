import { expect, test } from 'vitest';
import { hasBeen, playersKnow } from '#shared/model/story';
import { startNote } from '#shared/prep/notes';
import { playersViewOf } from '#shared/views/view';
import { freeform } from '../../support/table';

function withHask() {
  const table = freeform('add Maren party hp=9');
  const hask = startNote(table.game, { title: 'Brother Hask', kind: 'npc', aliases: ['The grey monk'] });
  const standing = () => ({
    met: hasBeen(table.state, 'met', hask),
    known: playersKnow(table.state, 'met', hask),
  });
  return { table, hask, standing, log: () => playersViewOf(table.game).log };
}

test.each([
  ['met brother hask', { title: 'Brother Hask' }],
  ['met the grey monk', { title: 'The grey monk' }],
  ['met Hask: he rows the ferry', { title: 'Hask', text: 'he rows the ferry' }],
])('“%s” finds the note, and tells players no other name', (line, told) => {
  const { table, hask } = withHask();
  expect(table.play(line).game.steps.at(-1).command).toMatchObject({ kind: 'met', note: hask, ...told });
});

test('someone without a note can be met, and nobody cannot', () => {
  const { table, standing, log } = withHask();
  table.play('met Has\ndecided They roll the dice: all or nothing.');
  expect(standing().met).toBe(false);
  expect(JSON.stringify(log())).toMatch(
    /The party meets Has".*The party decides: They roll the dice: all or nothing"/,
  );
  expect(() => table.play('met')).toThrow('Say who or what');
});

test('hiding, amending and undoing a meeting each take it back', () => {
  const { table, standing, log } = withHask();
  table.play('met Brother Hask');
  expect(standing()).toEqual({ met: true, known: true });
  table.play('conceal step 3');
  expect(standing()).toEqual({ met: true, known: false });
  expect(JSON.stringify(log())).not.toContain('Hask');
  table.play('disclose step 3');
  expect(standing()).toEqual({ met: true, known: true });
  table.play('undo\nundo\namend 3 met A beggar');
  expect(standing()).toEqual({ met: false, known: false });
  table.play('undo\nundo');
  expect(standing()).toEqual({ met: false, known: false });
});

test('a secret meeting stays so through an amendment, until it is disclosed', () => {
  const { table, standing } = withHask();
  table.play('secretly met Hask\namend 3 met Brother Hask');
  expect(standing()).toEqual({ met: true, known: false });
  table.play('disclose step 3');
  expect(standing()).toEqual({ met: true, known: true });
});
