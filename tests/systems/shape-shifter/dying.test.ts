import { expect, test } from 'vitest';
import { duel, finishRound, floorOf, meeting, passes } from './scenes';

test.each([
  [19, ['bloodied']],
  [20, ['bloodied', 'unconscious']],
  [29, ['bloodied', 'unconscious']],
  [30, ['bloodied', 'dead']],
  [45, ['bloodied', 'dead']],
])('H10, H14: %i damage, dealt directly to 20 HP, leaves %j', (amount, conditions) => {
  const table = duel().play(`damage Lyra ${amount}`);
  expect([table.hp('Lyra'), table.conditions('Lyra')]).toEqual([20 - amount, conditions]);
});

test('H11: the house can start the bleeding in the round of the fall', () => {
  expect(finishRound(duel().play('house bleed-at-once on\ndamage Bandit 50')).hp('Bandit')).toBe(-1);
});

test('H11: a further wound does not put off the bleeding, but waking and falling again does', () => {
  const table = finishRound(duel().play('damage Bandit 50'));
  expect(finishRound(table.play('damage Bandit 2')).hp('Bandit')).toBe(-3);
  expect(finishRound(table.play('heal Bandit 4\ndamage Bandit 1')).hp('Bandit')).toBe(0);
});

test('H11: one who is down before a fight bleeds in its first round', () => {
  const table = finishRound(finishRound(duel()).play('damage Lyra 20')).play(
    'end\nadd Wolf foes hp=5\nstart',
  );
  expect(finishRound(table).hp('Lyra')).toBe(-1);
});

test('H12: attending halts the loss, heals nothing, and can be stopped', () => {
  const table = finishRound(finishRound(duel().play('damage Bandit 53\nattend Bandit')));
  expect([table.hp('Bandit'), table.conditions('Bandit')]).toEqual([
    -3,
    ['attended', 'bloodied', 'unconscious'],
  ]);
  expect(table.play('attend Bandit stop').combatant('Bandit').standing).toEqual(['Bleeding, 7 from death']);
  expect(finishRound(table).hp('Bandit')).toBe(-4);
});

test('H12: only the unconscious are attended, and waking ends it', () => {
  const table = duel();
  expect(table.refusal('attend Lyra')).toBe('Only the unconscious need attending.');
  expect(table.play('damage Lyra 22\nattend Lyra\nheal Lyra 3').conditions('Lyra')).toEqual(['bloodied']);
});

test('H13: damage lands at once, so one who is felled before its turn loses it', () => {
  const table = meeting().play('init Bandit 20\nstart\ndamage Lyra 20');
  expect(passes(table, 1)).toEqual(['2 Bandit']);
});

test('ongoing damage still hurts the unconscious', () => {
  expect(finishRound(duel().play('damage Bandit 50\ncondition Bandit burning ongoing=3')).hp('Bandit')).toBe(
    -3,
  );
});

test('with nobody conscious the rounds go one at a time, until all are dead', () => {
  const table = duel().play('damage Lyra 29\ndamage Bandit 58');
  expect(passes(table, 3)).toEqual([
    '1 Lyra, before Resolution',
    '2 Lyra, before Resolution',
    '3 Bandit, before Resolution',
  ]);
  expect([table.play('next').report.stage, table.hp('Lyra'), table.hp('Bandit')]).toEqual([
    'ended',
    -10,
    -10,
  ]);
});

test('one who is healed while all lie unconscious acts in the next round', () => {
  expect(floorOf(duel().play('damage Lyra 20\ndamage Bandit 50\nnext\nheal Lyra 5\nnext'))).toBe('2 Lyra');
});
