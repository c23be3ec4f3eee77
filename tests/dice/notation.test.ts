import { describe, expect, test } from 'vitest';
import { bestRoll, formulaText, parseFormula } from '#shared/dice/notation';
import { reasonAgainst } from '#shared/util/refusal';

const refusalOf = (text: string) => reasonAgainst(() => parseFormula(text));
const nested = (depth: number) => `${'('.repeat(depth)}1d6${')'.repeat(depth)}`;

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
  ['8d6 / 2', '8d6/2'],
  ['2d6x10', '2d6*10'],
  ['2d6 × 10', '2d6*10'],
  ['10*2d6', '10*2d6'],
  ['(2d6+3)*2', '(2d6+3)*2'],
  ['1+2d6*2+2', '2d6*2+3'],
  ['8d6/2*3', '8d6/2*3'],
  ['3*(8d6/2)', '3*(8d6/2)'],
  ['(-1d6)/2', '(-1d6)/2'],
  ['1d6*-2', '1d6*(-2)'],
  ['10-(1d4+1)', '-1d4+9'],
  ['7/2*2', '6'],
  ['1d6 + -1', '1d6-1'],
  ['1d6 - -1', '1d6+1'],
  ['4d6dl1', '4d6dl1'],
  ['4d6d1', '4d6dl1'],
  ['4d6 dh', '4d6dh1'],
  ['1d20r1', '1d20r1'],
  ['2d6ro≤2', '2d6ro<=2'],
  ['4df', '4dF'],
  ['5d6 >= 5', '5d6>=5'],
  ['5d10>7!r1', '5d10r1!>7'],
])('“%s” is written back as %s, which reads the same', (typed, tidy) => {
  expect(formulaText(parseFormula(typed))).toBe(tidy);
  expect(parseFormula(tidy)).toEqual(parseFormula(typed));
});

test.each([
  ['2d6+3', 15],
  ['4d6kh3', 18],
  ['1d10-2d4', 8],
  ['2d6!', 12],
  ['(2d6+3)*2', 30],
  ['3d6/4', 4],
  ['20-1d4*2', 18],
  ['4d6dl1', 18],
  ['4dF', 4],
  ['5d6>=5', 5],
  ['1d6r6', 5],
])('the best that %s shows without exploding is %i', (text, best) => {
  expect(bestRoll(parseFormula(text))).toBe(best);
});

describe('refusals', () => {
  test.each([
    ['', 'Say what to roll'],
    ['fireball', '“fireball” is not a die'],
    ['2d', '“d” is not a die'],
    ['2d6+', 'must follow “+”'],
    ['2d6 3', '“3” is not a die'],
    ['1.5d6', '“.5d6” is not a die'],
    ['2d6+might+1', '“might” is not a die'],
    ['2d6 kobolds', '“kobolds” is not a die'],
    ['2d6 xp', '“xp” is not a die'],
    ['2d6 radiant', '“radiant” is not a die'],
    ['(2d6+3', 'opened and never closed'],
    ['2d6+3)', 'never opened'],
    ['2d6/0', 'divided by 0'],
    ['12/1d4', 'not by dice'],
    ['1d20+5>=15', '“>=15” counts successes'],
    ['2d6>=7', 'counted die by die'],
    ['2d6dl2', 'cannot drop 2 of 2d6'],
    ['1d6r7', 'no such face to reroll'],
    ['1d6r<7', 'three quarters'],
    ['4dF!', 'do not explode'],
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
    ['a total', '1d10*100000*1000', '1d10*100000*1000+1', 'A roll comes to at most 1,000,000,000.'],
    ['brackets', nested(10), nested(11), 'Brackets go at most 10 deep in a roll.'],
    ['dice in brackets', '60d6*(40d4+1)', '60d6*(41d4+1)', 'One roll holds at most 100 dice.'],
    ['length', '1d6'.padEnd(200), '1d6'.padEnd(201), 'A roll is at most 200 characters long.'],
  ])('the limit on %s is exact', (_, within, beyond, reason) => {
    expect([refusalOf(within), refusalOf(beyond)]).toEqual([null, reason]);
  });
});
