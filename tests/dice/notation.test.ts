import { describe, expect, test } from 'vitest';
import { bestRoll, formulaText, parseFormula } from '../../src-shared/dice/notation';
import { reasonAgainst } from '../../src-shared/refusal';

const refusalOf = (text: string) => reasonAgainst(() => parseFormula(text));

test('a formula is its dice and one flat number', () => {
  expect(parseFormula('4d6kh3 + 5 - 1d4! - 2')).toEqual({
    dice: [
      { sign: 1, count: 4, sides: 6, keep: { end: 'highest', count: 3 } },
      { sign: -1, count: 1, sides: 4, explode: 'chain' },
    ],
    flat: 3,
  });
});

test.each([
  ['2D6+3', '2d6+3'],
  ['  2 d 6  +  3 ', '2d6+3'],
  ['d20', '1d20'],
  ['d%', '1d100'],
  ['3+2d6', '2d6+3'],
  ['1d8 − 1', '1d8-1'],
  ['1d8–1', '1d8-1'],
  ['-1d4+10', '-1d4+10'],
  ['1d6+2-2', '1d6'],
  ['+3', '3'],
  ['-0', '0'],
  ['4d6k3', '4d6kh3'],
  ['2d20KH', '2d20kh1'],
  ['2d20 kl 1', '2d20kl1'],
  ['3d8 !', '3d8!'],
  ['3d8!O', '3d8!o'],
  ['4d6kh3!', '4d6!kh3'],
])('“%s” is written back as %s, which reads the same', (typed, tidy) => {
  expect(formulaText(parseFormula(typed))).toBe(tidy);
  expect(parseFormula(tidy)).toEqual(parseFormula(typed));
});

test.each([
  ['2d6+3', 15],
  ['4d6kh3', 18],
  ['1d10-2d4', 8],
  ['2d6!', 12],
])('the best that %s shows without exploding is %i', (text, best) => {
  expect(bestRoll(parseFormula(text))).toBe(best);
});

describe('refusals', () => {
  test.each([
    ['', 'Say what to roll'],
    ['fireball', '“fireball” is not a die'],
    ['2d', '“d” is not a die'],
    ['2d6+', '“+” is not a die'],
    ['2d6 3', '“3” is not a die'],
    ['2d6*2', '“*2” is not a die'],
    ['1.5d6', '“.5d6” is not a die'],
    ['0d6', 'at least one die'],
    ['1d1', '2 to 1000 sides, not 1'],
    ['2d6kh3', 'cannot keep 3 of 2d6'],
    ['2d6kl0', 'cannot keep 0 of 2d6'],
    ['4d6kh3kl1', 'kept in only one way'],
    ['1d6!!', 'explode in only one way'],
  ])('“%s”: %s', (text, cause) => {
    expect(refusalOf(text)).toContain(cause);
  });

  test.each([
    ['dice', '60d6+40d4', '60d6+41d4', 'One roll holds at most 100 dice.'],
    ['sides', '1d1000', '1d1001', 'A die has 2 to 1000 sides, not 1001.'],
    ['a number', '1000000', '1000001', 'A number in a roll is at most 1000000.'],
    ['length', '1d6'.padEnd(200), '1d6'.padEnd(201), 'A roll is at most 200 characters long.'],
  ])('the limit on %s is exact', (_, within, beyond, reason) => {
    expect([refusalOf(within), refusalOf(beyond)]).toEqual([null, reason]);
  });
});
