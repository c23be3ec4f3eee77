import { expect, test } from 'vitest';
import { evaluate } from '#shared/dice/evaluate';
import { parseFormula } from '#shared/dice/notation';
import { range } from '../support/values';

function roll(text: string, faces: number[]) {
  const left = [...faces];
  const { total, dice } = evaluate(parseFormula(text), (count, sides) =>
    range(1, count).map((nth) => ({
      purpose: '',
      subject: null,
      sides,
      nth,
      face: left.shift()!,
      typed: true,
    })),
  );
  return { total, shown: dice.map(({ face, dropped }) => (dropped ? `(${face})` : face)).join(' ') };
}

test.each([
  ['2d6+3', [4, 5], 12, '4 5'],
  ['1d4-1d8-1', [1, 8], -8, '1 8'],
  ['7', [], 7, ''],
  ['4d6kh3', [3, 1, 6, 4], 13, '3 (1) 6 4'],
  ['2d20kl1', [17, 4], 4, '(17) 4'],
  ['3d6kh2', [2, 2, 2], 4, '2 2 (2)'],
  ['2d6!', [5, 4, 1], 9, '5 4'],
  ['2d6!', [6, 6, 6, 2, 3, 1], 23, '6 6 6 2 3'],
  ['1d6!o', [6, 6, 1], 12, '6 6'],
  ['2d6!kh2', [6, 1, 4], 10, '6 (1) 4'],
  ['2d6!dl1', [6, 1, 4], 10, '6 (1) 4'],
  ['1d6!+1d4', [6, 2, 3], 11, '6 2 3'],
  ['1d4+2d6*10+1d8', [1, 2, 3, 4], 55, '1 2 3 4'],
  ['1d20r1', [1, 1, 7], 7, '(1) (1) 7'],
  ['1d20ro1', [1, 1, 7], 1, '(1) 1'],
  ['5d6>=5', [5, 4, 6, 1, 5], 3, '5 (4) 6 (1) 5'],
  ['4dF', [1, 2, 3, 3], 1, '-1 0 1 1'],
  ['(1d4-4)/2', [1], -2, '1'],
])('%s on %j comes to %i', (text, faces, total, shown) => {
  expect(roll(text, faces)).toEqual({ total, shown });
});

test('a die that never stops exploding is refused', () => {
  expect(roll('1d2!', [...Array(100).fill(2), 1]).total).toBe(201);
  expect(() => roll('1d2!', Array(200).fill(2))).toThrow('A die explodes at most 100 times in a row.');
});
