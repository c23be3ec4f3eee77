import { describe, expect, test } from 'vitest';
import { duel } from '../../support/scenes';

const spending = (costs: string[]) => duel().play(costs.map((cost) => `spend Maren ${cost}`).join('\n'));

test.each([
  [[], ['standard', 'move', 'minor']],
  [['standard'], ['move', 'minor']],
  [['move'], ['standard', 'minor']],
  [['minor'], ['standard', 'move']],
  [['full'], ['minor']],
  [
    ['free', 'free', 'free', 'free'],
    ['standard', 'move', 'minor'],
  ],
  [['move', 'move'], ['minor']],
  [['minor', 'minor'], ['standard']],
  [['move', 'minor', 'minor'], []],
  [['minor', 'minor', 'minor', 'free'], []],
])('spending %j leaves %j', (costs, left) => {
  expect(spending(costs).report.actionsLeft).toEqual(left);
});

test.each([
  [['standard'], 'standard', 'has no standard action left'],
  [['move', 'move'], 'standard', 'has no standard action left'],
  [['full'], 'move', 'has no move action left'],
  [['full', 'minor'], 'minor', 'has no action left'],
  [['move'], 'full', 'needs both a standard and a move action'],
  [['standard'], 'full', 'needs both a standard and a move action'],
])('after %j there is no %s action: nothing trades up', (costs, cost, cause) => {
  expect(spending(costs).objection(`spend Maren ${cost}`)).toContain(`Maren ${cause}`);
});

test('the log says what was traded down', () => {
  expect(duel().play('move Maren\nmove Maren').logEntries[0].aside).toBe('traded from standard');
});

test('an attack takes the standard action, hit or miss, unless the DM names another', () => {
  expect(duel().play('attack Maren Ogre dice 1,1,1').report.actionsLeft).toEqual(['move', 'minor']);
  expect(duel().play('attack Maren Ogre cost=minor').report.actionsLeft).toEqual(['standard', 'move']);
});

test('each turn brings all three actions, and none are saved up', () => {
  expect(spending(['move']).play('next\nnext').report.actionsLeft).toEqual(['standard', 'move', 'minor']);
});

test('the DM can give a spent action back, but not a second one', () => {
  const table = spending(['full']).play('regain Maren move');
  expect(table.report.actionsLeft).toEqual(['move', 'minor']);
  expect(table.refusal('regain Maren move')).toBe('Maren still has its move action.');
});

describe('overruling', () => {
  test('a second attack is played, and the step keeps the objection and the note', () => {
    const table = spending(['standard']).play(
      'overrule attack Maren Ogre dice 2,3,4,5 because she is hasted',
    );
    expect(table.hp('Ogre')).toBe(91);
    expect(table.overruled).toEqual(['Maren has no standard action left.']);
    expect(table.lastStep.command.overrule).toEqual({ note: 'she is hasted' });
  });

  test('an attack out of turn costs the active creature nothing', () => {
    const table = duel();
    expect(table.objection('attack Ogre Maren')).toBe('It is Maren’s turn, not Ogre’s.');
    table.play('overrule attack Ogre Maren dice 2,3,4,3');
    expect([table.turn, table.hp('Maren'), table.report.actionsLeft]).toEqual([
      '1 Maren',
      24,
      ['standard', 'move', 'minor'],
    ]);
  });

  test('a legal command is not marked as overruled', () => {
    expect(duel().play('overrule move Maren').overruled).toEqual([]);
  });

  test('it cannot put a 7 on a d6', () => {
    expect(duel().refusal('overrule attack Maren Ogre dice 7,1,2')).toBe(
      'A d6 has no 7: its faces are 1 to 6.',
    );
  });

  test.each([
    ['', 'attack Maren Maren', 'Maren cannot be its own target.'],
    ['damage Ogre 100', 'attack Maren Ogre', 'Ogre is already dead.'],
  ])('after “%s”, “%s” needs it: %s', (before, line, reason) => {
    const table = duel().play(before);
    expect(table.objection(line)).toBe(reason);
    expect(table.play(`overrule ${line}`).overruled).toEqual([reason]);
  });
});
