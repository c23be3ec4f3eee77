import { sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { roughMean } from '#shared/dice/mean';
import { parseFormula } from '#shared/dice/notation';
import { chanceOfAtLeast } from '#shared/dice/odds';
import { percent } from '#shared/util/text';
import { range } from '../support/values';

const chance = (text: string, target: number) => chanceOfAtLeast(parseFormula(text), target);

const everyThrow = (sides: number[]) =>
  sides.reduce<number[][]>((throws, n) => throws.flatMap((so) => range(1, n).map((f) => [...so, f])), [[]]);

const rising = (faces: number[]) => faces.toSorted((a, b) => a - b);

/** The total of a d4 that may go on to these further dice. */
const exploded = ([face, ...more]: number[]): number => (face === 4 && more[0] ? 4 + exploded(more) : face);

test.each<[string, number[], (faces: number[]) => number]>([
  ['5', [], () => 5],
  ['1d20+3', [20], ([a]) => a + 3],
  ['3d6-8', [6, 6, 6], (faces) => sum(faces) - 8],
  ['2d4+1d8-1d6', [4, 4, 8, 6], ([a, b, c, d]) => a + b + c - d],
  ['4d6kh3', [6, 6, 6, 6], (faces) => sum(rising(faces).slice(1))],
  ['5d4kl2', [4, 4, 4, 4, 4], (faces) => sum(rising(faces).slice(0, 2))],
  ['2d20kh1+5', [20, 20], (faces) => Math.max(...faces) + 5],
  ['1d10-2d6kl1', [10, 6, 6], ([a, b, c]) => a - Math.min(b, c)],
  ['2d4!o', [4, 4, 4, 4], ([a, b, c, d]) => exploded([a, b]) + exploded([c, d])],
  ['3d6/2', [6, 6, 6], (faces) => Math.floor(sum(faces) / 2)],
  ['(2d6+3)*2-1d4', [6, 6, 4], ([a, b, c]) => (a + b + 3) * 2 - c],
  ['1d4*1d6', [4, 6], ([a, b]) => a * b],
  ['4d6dl1', [6, 6, 6, 6], (faces) => sum(rising(faces).slice(1))],
  ['1d20r1', [19], ([a]) => a + 1],
  ['2d6ro<3', [6, 6, 6, 6], ([a, b, c, d]) => (a < 3 ? b : a) + (c < 3 ? d : c)],
  ['2d4ro1kh1', [4, 4, 4, 4], ([a, b, c, d]) => Math.max(a === 1 ? b : a, c === 1 ? d : c)],
  ['4dF', [3, 3, 3, 3], (faces) => sum(faces) - 8],
  ['5d6>=5', [6, 6, 6, 6, 6], (faces) => faces.filter((face) => face >= 5).length],
  ['1d4!o>2', [4, 4], ([a, b]) => Number(a > 2) + Number(a === 4 && b > 2)],
])('the odds and the mean of %s match a count of every throw', (text, sides, totalOf) => {
  const totals = everyThrow(sides).map(totalOf);
  expect(roughMean(text)).toBeCloseTo(sum(totals) / totals.length, 7);
  for (const target of range(Math.min(...totals) - 1, Math.max(...totals) + 1)) {
    const counted = totals.filter((total) => total >= target).length / totals.length;
    expect(chance(text, target), `at least ${target}`).toBeCloseTo(counted, 12);
  }
});

test('the odds of chained explosions match a count of every throw, as far as three dice deep settles them', () => {
  const totals = everyThrow(Array(6).fill(4)).map((f) => exploded(f.slice(0, 3)) + exploded(f.slice(3)));
  for (const target of range(1, 13)) {
    const counted = totals.filter((total) => total >= target).length / totals.length;
    expect(chance('2d4!', target), `at least ${target}`).toBeCloseTo(counted, 12);
  }
});

test.each(['100d100', '30d6kh3', '4d6!kh3', '1d100*10000+1d100*100+1d100'])(
  '%s gets no odds rather than slow or wrong ones',
  (text) => {
    expect(chance(text, 10)).toBeNull();
  },
);

test('a chance is never rounded to certainty or to none', () => {
  expect([0, 0.0001, 0.5, 0.9999, 1].map(percent)).toEqual(['0%', '<0.1%', '50%', '>99.9%', '100%']);
});
