import { expect, test } from 'vitest';
import { finishRound, meeting, passes } from './scenes';

const ready = (keys: string) => meeting().play(`ability Lyra Trick ${keys}\nstart`);

test('H14: damage needs no attack roll, and one roll serves every target', () => {
  const table = ready('damage=2d6').play('use Lyra Trick everyone dice 3,4');
  expect([table.hp('Lyra'), table.hp('Bandit'), table.lastStep.rolls.length]).toEqual([13, 43, 2]);
});

test('healing wakes the unconscious', () => {
  const table = ready('heal=1d8+1').play('damage Bandit 52\nuse Lyra Trick Bandit dice 4');
  expect([table.hp('Bandit'), table.conditions('Bandit')]).toEqual([3, ['bloodied']]);
});

test('bonuses count in an attack, are doubled by a critical, and do not stack with themselves', () => {
  const table = ready('self hit=2 bonus=3 ac=1').play(
    'use Lyra Trick\nuse Lyra Trick\nnext\nattack Lyra Bandit dice 20,8,1,1',
  );
  expect([table.total, table.hp('Bandit'), table.sheet('Lyra')['Is hit on']]).toEqual([23, 40, '11']);
});

test('a bonus before initiative is added to the roll, and to a total already called out', () => {
  const table = ready('when=before-initiative self init=4 rounds=2 uses=1').play('use Lyra Trick');
  const totals = [table.play('next'), table, table].map((each) => {
    const { initiative } = each.combatant('Lyra');
    finishRound(each);
    return initiative;
  });
  expect(totals).toEqual([19, 19, 15]);
});

test('a change after initiative moves the creature in this round’s order', () => {
  const table = ready('when=after-initiative init=6').play('use Lyra Trick Bandit');
  expect([table.game.undoTitle, ...passes(table, 2)]).toEqual([
    'Lyra uses Trick on Bandit',
    '1 Bandit',
    '1 Lyra',
  ]);
});

test.each([
  ['', [false, false, false]],
  ['rounds=2', [true, false, false]],
  ['lasts=fight', [true, true, false]],
  ['lasts=lasting', [true, true, true]],
])('with “%s” a condition is there after one round, two rounds and the fight: %j', (span, expected) => {
  const table = ready(`condition=snared ${span}`).play('use Lyra Trick Bandit');
  const snared = () => table.conditions('Bandit').includes('snared');
  expect(snared()).toBe(true);
  expect([
    finishRound(table) && snared(),
    finishRound(table) && snared(),
    table.play('end') && snared(),
  ]).toEqual(expected);
});

test('a condition can last through its bearer’s next turn', () => {
  const table = ready('self condition=hasted lasts=turn').play('use Lyra Trick\nnext');
  expect([table.conditions('Lyra'), table.play('next').conditions('Lyra')]).toEqual([['hasted'], []]);
});

test.each([
  ['round', [true, true, true]],
  ['fight', [false, true, true]],
  ['rest', [false, false, true]],
])('a use per %s is back after the round, the fight and a rest: %j', (per, expected) => {
  const table = ready(`uses=1 per=${per}`).play('use Lyra Trick');
  const isBack = () => table.sheet('Lyra').Trick === '1 left';
  expect(table.objection('use Lyra Trick')).toContain('Lyra’s Trick is spent');
  expect([
    finishRound(table) && isBack(),
    table.play('end') && isBack(),
    table.play('rest party') && isBack(),
  ]).toEqual(expected);
});

test('an ability that is only text is told, and takes no target', () => {
  expect(ready('text="The lamps go out."').play('use Lyra Trick').told).toEqual([
    'Lyra uses Trick',
    'Trick: The lamps go out.',
  ]);
});

test.each([
  ['condition=dead', 'Dead follows from hit points'],
  ['damage=-3', 'cannot be negative'],
  ['rounds=2 lasts=fight', 'not both'],
  ['effect="+2 AC" rounds=2', 'in the line itself'],
  ['any-time when=after-action', 'has no window'],
  ['when=never', 'Window is pre-encounter'],
])('an ability with %s is refused', (keys, reason) => {
  expect(meeting().refusal(`ability Lyra Trick ${keys}`)).toContain(reason);
});
