import { describe, expect, test } from 'vitest';
import { duel } from '../../support/scenes';
import { craftsmen } from '../../support/table';

const FLEEING = ['bloodied', 'fleeing the light', 'helpless', 'prone', 'unconscious'];
const DEAD = ['bloodied', 'dead', 'helpless', 'prone', 'unconscious'];

const wounded = (traits: string, damage: number) =>
  craftsmen(`add Maren ${traits}\ndamage Maren ${damage}`).conditions('Maren');

/** Maren, of 27 HP, is brought to this many on the ogre's turn. */
const felled = (hp: number) => duel().play(`next\ndamage Maren ${27 - hp}`);

test.each([
  [20, 10],
  [21, 10],
])('a creature of %i HP is bloodied at %i, and not above', (max, hp) => {
  expect(wounded(`party hp=${max}`, max - hp)).toEqual(['bloodied']);
  expect(wounded(`party hp=${max}`, max - hp - 1)).toEqual([]);
});

test.each([
  ['party', FLEEING],
  ['foes', DEAD],
  ['foes at-zero=flees', FLEEING],
  ['party at-zero=dies', DEAD],
])('“%s” at 0 HP is %j', (traits, conditions) => {
  expect(wounded(`${traits} hp=10`, 9)).toEqual(['bloodied']);
  expect(wounded(`${traits} hp=10`, 10)).toEqual(conditions);
});

test.each([
  [20, -10],
  [21, -11],
])('a hero of %i HP lives at %i, and dies below it', (max, last) => {
  expect(wounded(`party hp=${max}`, max - last)).toEqual(FLEEING);
  expect(wounded(`party hp=${max}`, max - last + 1)).toEqual(DEAD);
});

describe('fleeing the light', () => {
  test('a d6 on her turn loses a point on 1 to 3, and gains one on 6', () => {
    const after = [1, 2, 3, 4, 5, 6].map((face) => felled(-5).play(`next dice ${face}`).hp('Maren'));
    expect(after).toEqual([-6, -6, -6, -5, -5, -4]);
  });

  test('she has a turn, but no actions in it', () => {
    const table = felled(-5).play('next dice 4');
    expect([table.turn, table.report.actionsLeft]).toEqual(['2 Maren', []]);
    expect(table.objection('attack Maren Ogre')).toBe('Maren is unconscious, and can take no actions.');
  });

  test('nobody else’s turn rolls for her', () => {
    const table = felled(-5).play('next dice 4\nnext');
    expect([table.hp('Maren'), table.lastStep.rolls]).toEqual([-5, []]);
  });

  test('reaching 0 does not wake her; rising above it does, and she starts her next turn prone', () => {
    const table = felled(-1).play('next dice 6');
    expect(table.conditions('Maren')).toEqual(FLEEING);
    table.play('next\nnext dice 6\nnext\nnext');
    expect([table.hp('Maren'), table.conditions('Maren'), table.report.actionsLeft]).toEqual([
      1,
      ['bloodied', 'prone'],
      ['standard', 'move', 'minor'],
    ]);
  });

  test('the roll can kill her, and then the turn moves on', () => {
    const table = felled(-14).play('next dice 1');
    expect([table.conditions('Maren'), table.turn]).toEqual([DEAD, '2 Ogre']);
  });

  test('healing counts up from below 0, and wakes her prone', () => {
    const table = felled(-5).play('heal Maren 5');
    expect([table.hp('Maren'), table.conditions('Maren')]).toEqual([0, FLEEING]);
    expect(table.play('heal Maren 1').conditions('Maren')).toEqual(['bloodied', 'prone']);
  });
});

test('the dead neither lose nor regain HP, unless the DM insists', () => {
  const table = felled(-15);
  expect(table.objection('heal Maren 30')).toContain('Maren is dead');
  expect(table.objection('damage Maren 1')).toContain('Maren is dead');
  expect(table.play('damage everyone 1').report.combatants.map(({ hp }) => hp)).toEqual([-15, 99]);
  expect(table.play('overrule heal Maren 30').conditions('Maren')).toEqual(['prone']);
});

test('a fight goes on while a hero flees the light, and ends when everyone is dead', () => {
  const table = felled(-13).play('damage Ogre 100\nnext dice 1');
  expect(table.turn).toBe('2 Maren');
  table.play('next dice 1');
  expect([table.report.stage, table.report.active, table.report.order]).toEqual(['ended', null, []]);
});
