import { expect, test } from 'vitest';
import { duel, finishRound, shapeShifter } from './scenes';

test('Lyra needs 11 against the bandit, and 7 + 1 misses', () => {
  const table = duel({ lyra: 'str=1', bandit: 'dex=1' });
  expect(table.forecasts('attack Lyra Bandit')[0].summary).toContain('Needs 11 or more');
  table.play('attack Lyra Bandit dice 7');
  expect([table.report.lastRoll, table.hp('Bandit')]).toEqual([{ total: 8, success: false, margin: -3 }, 50]);
});

test.each([
  ['party', 'foes'],
  ['foes', 'party'],
])('Balthius, of the %s, goes from 12 to −8, a round later to −9, then to −10 and dies', (his, hers) => {
  const table = shapeShifter(`add Narinon ${hers} hp=30 init=15\nadd Balthius ${his} hp=12 init=4\nstart`);
  const standing = () => [table.hp('Balthius'), table.combatant('Balthius').conditions[0]];
  table.play('damage Balthius 20');
  const course = [standing()];
  for (let round = 1; round <= 4; round++) {
    finishRound(table);
    course.push(standing());
  }
  expect(course).toEqual([
    [-8, 'unconscious'],
    [-8, 'unconscious'],
    [-9, 'unconscious'],
    [-10, 'dead'],
    [-10, 'dead'],
  ]);
});
