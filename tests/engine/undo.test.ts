import { describe, expect, test } from 'vitest';
import { brawl, duel, lineUp } from '../support/scenes';
import { craftsmen } from '../support/table';

describe.each(['craftsmen', 'freeform'])('%s', (system) => {
  test.each(['next', 'redo'])(
    'going back a turn and forward by “%s” does not apply bleeding twice',
    (line) => {
      const table = brawl(system).play('condition Bram bleeding ongoing=3\nnext');
      expect([table.hp('Bram'), table.play('undo').hp('Bram'), table.play(line).hp('Bram')]).toEqual([
        17, 20, 17,
      ]);
    },
  );

  test('going back a turn and forward again leaves durations right', () => {
    const table = brawl(system).play(`
      condition Drake cursed until Bram start turns=2
      condition Drake dizzy until Bram start`);
    expect(table.play('next\nundo').conditions('Drake')).toEqual(['cursed', 'dizzy']);
    table.play('next\nundo\nnext').nextTurns(3);
    expect(table.conditions('Drake')).toEqual(['cursed']);
    expect(table.play('next').conditions('Drake')).toEqual([]);
  });

  test('undo and redo cross rounds, fights and a restart', () => {
    const table = lineUp(system).play('surprise foes\nstart');
    const inSurpriseRound = table.state;
    const lines = ['next', 'next', 'damage Drake 20', 'remove Ada', 'end', 'add Elk foes hp=5', 'start'];
    const inNextFight = table.play(lines.join('\n')).state;

    const undone = table.reloaded().play('undo\n'.repeat(lines.length));
    expect(undone.state).toEqual(inSurpriseRound);
    expect(undone.reloaded().play('redo\n'.repeat(lines.length)).state).toEqual(inNextFight);
  });
});

test('undoing a hit does not leave the target dying', () => {
  const table = duel({ ogre: 'str=20 weapon=1d12,strong' }).play('next');
  const before = table.state;
  expect(table.play('attack Ogre Maren dice 4,4,2').conditions('Maren')).toContain('fleeing the light');
  expect(table.play('undo').state).toEqual(before);
  expect(table.play('next').lastStep.rolls).toEqual([]);
});

test('redo brings back the dice that were rolled', () => {
  const table = craftsmen('roll 20d100');
  const step = table.lastStep;
  expect(table.play('undo\nredo').lastStep).toEqual(step);
});

test('undo and redo name what they would do', () => {
  const table = duel().play('attack Maren Ogre\nnext\nundo');
  expect([table.game.undoTitle, table.game.redoTitle]).toEqual(['Maren attacks Ogre', 'End Maren’s turn']);
});

test('undo adds a record and changes none', () => {
  const table = duel();
  const before = [...table.records];
  expect(table.play('undo').records).toEqual([
    ...before,
    expect.objectContaining({ kind: 'undo', target: before.length }),
  ]);
});

test('a new action ends the chance to redo, but a refused one does not', () => {
  const table = duel().play('damage Ogre 5\nundo');
  table.refusal('start');
  expect(table.game.redoTitle).toBe('5 damage to Ogre');
  expect(table.play('damage Ogre 1').refusal('redo')).toBe('There is nothing to redo.');
});

test('the founding of the campaign cannot be undone', () => {
  const table = craftsmen();
  expect([table.game.undoTitle, table.refusal('undo')]).toEqual([null, 'There is nothing to undo.']);
});
