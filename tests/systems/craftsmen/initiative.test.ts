import { expect, test } from 'vitest';
import { craftsmen } from '../../support/table';

test('initiative is a d6, Cunning and any bonus, highest first', () => {
  const table = craftsmen(`
    add Maren party str=6
    add Tobbin party dex=4 int=1
    add Ogre foes dex=1 init-bonus=2
    start dice 6,3,4`);
  expect(table.report.combatants.map(({ initiative }) => initiative)).toEqual([6, 8, 7]);
  expect(table.report.order).toEqual(['Tobbin', 'Ogre', 'Maren']);
  expect(table.turn).toBe('1 Tobbin');
});

test('a total that was called out stands as it is, and takes no die', () => {
  const table = craftsmen(`
    add Maren party dex=5
    add Ogre foes
    init Maren 2
    start dice 3`);
  expect(table.report.combatants.map(({ initiative }) => initiative)).toEqual([2, 3]);
  expect(table.lastStep.rolls).toHaveLength(1);
});

test('a tie goes to the higher Cunning, and then to the DM’s order', () => {
  const table = craftsmen(`
    add Maren party dex=1
    add Ogre foes int=1
    add Tobbin party dex=1 int=1
    init everyone 12
    order Ogre before Maren
    start`);
  expect(table.report.order).toEqual(['Tobbin', 'Ogre', 'Maren']);
  expect(table.told).toContain('Tie at 12: Tobbin, then Ogre, then Maren');
});

test('a latecomer who ties is placed by Cunning too', () => {
  const table = craftsmen(`
    add Maren party dex=2 init=12
    start
    add Imp foes dex=3 init=12
    add Ogre foes dex=2 init=12`);
  expect(table.report.order).toEqual(['Imp', 'Maren', 'Ogre']);
});

test('it is rolled once, not each round', () => {
  const table = craftsmen('add Maren party\nadd Ogre foes\nstart dice 1,6');
  expect(table.nextTurns(4)).toEqual(['1 Maren', '2 Ogre', '2 Maren', '3 Ogre']);
  expect(table.game.steps.flatMap(({ rolls }) => rolls)).toHaveLength(2);
});
