import { expect, test } from 'vitest';
import { range } from '../../support/values';
import { adaWith, needFor, soterion } from './scenes';

const lastRollOf = (lines: string) => soterion(lines).report.lastRoll;

test('an 8 earns one more die, and the margin is over the target number less the skill', () => {
  expect(lastRollOf('check target=21 skill=10 dice 8,7,7,4')).toEqual({
    total: 26,
    success: true,
    margin: 15,
  });
});

test('eights do not chain, so the best roll is 48, unless the house says so', () => {
  expect(lastRollOf('check target=48 dice 8,8,8,8,8,8')).toEqual({ total: 48, success: true, margin: 0 });
  expect(lastRollOf('house chained-eights on\ncheck target=9 dice 8,1,1,8,3')?.total).toBe(21);
});

test('the six categories have their target numbers', () => {
  const categories = ['easy', 'average', 'difficult', 'hard', 'heroic', 'impossible'];
  expect(categories.map((category) => needFor(soterion(), `check ${category}`))).toEqual([
    9, 15, 21, 27, 36, 48,
  ]);
});

test('the need is never below 1, and three twos fail even then', () => {
  expect(lastRollOf('check target=9 skill=30 dice 1,1,1')).toEqual({ total: 3, success: true, margin: 2 });
  expect(lastRollOf('check target=9 skill=30 dice 2,2,2')).toEqual({ total: 6, success: false, margin: -1 });
});

test('the chance shown is that of counting every way the dice can fall', () => {
  const faces = range(1, 8);
  const die = faces.flatMap((face) => faces.map((extra) => (face === 8 ? 8 + extra : face)));
  const totals = die.flatMap((a) =>
    die.flatMap((b) => die.map((c) => (a === 2 && b === 2 && c === 2 ? 0 : a + b + c))),
  );
  for (const need of [1, 6, 7, 11, 24, 30, 48, 49]) {
    const counted = totals.filter((total) => total >= need).length / totals.length;
    expect(soterion().forecasts(`check target=${need}`)[0].chance).toBeCloseTo(counted, 10);
  }
});

test('an attribute check takes off the whole score, and explodes', () => {
  const table = adaWith('ag=17').play('check Ada difficult agility dice 8,1,1,2');
  expect([table.told, table.report.lastRoll]).toEqual([
    ['Ada’s Agility check succeeds'],
    { total: 12, success: true, margin: 8 },
  ]);
});

test('a decree turns the outcome, and is marked', () => {
  const table = soterion('check target=21 outcome=success dice 1,2,3');
  expect([table.report.lastRoll, table.overruled.length]).toEqual([
    { total: 6, success: true, margin: 0 },
    1,
  ]);
});

test('with no target number the dice are only added up', () => {
  expect(lastRollOf('check dice 1,2,3')).toEqual({ total: 6, success: null, margin: null });
});

test.each([
  ['check easy target=4', 'Give a category or a target number, not both.'],
  ['check Ada easy agility skill=3', 'A check is of a skill or of an attribute, not both.'],
  ['check easy agility', 'Say whose attribute it is.'],
  ['check outcome=success', 'A check with no target number has no outcome to decree.'],
])('“%s” is refused', (line, reason) => {
  expect(adaWith().refusal(line)).toBe(reason);
});
