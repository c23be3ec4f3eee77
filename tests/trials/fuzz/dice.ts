import assert from 'node:assert/strict';
import { sum } from 'es-toolkit';
import { dieSchema } from '#shared/dice/die';
import { evaluate } from '#shared/dice/evaluate';
import { formulaText, parseFormula } from '#shared/dice/notation';
import { oddsOf } from '#shared/dice/odds';
import { readingsOf } from '#shared/dice/readings';
import { diceTermsOf } from '#shared/dice/terms';
import { range } from '../../support/values';
import { mutatedText, noise, times } from './mutate';
import type { Target } from './target';

const PARTS = [
  'd',
  'd6',
  '2d',
  'd%',
  'k',
  'kh',
  'kl3',
  '!',
  '!o',
  '+',
  '-',
  '3',
  '20',
  ' ',
  '*',
  '/',
  '(',
  ')',
  'dF',
  'dl',
  'r1',
  '>=',
];

const keys = (count: number, sides: number) =>
  range(0, count - 1).map((nth) => ({ purpose: 'roll', subject: null, sides, nth }));

export const notation: Target = (chance, feed) => {
  const term = () =>
    `${chance.pick([1, 2, 4, 20, 50, 100])}d${chance.pick([2, 3, 4, 6, 20, 100])}${chance.pick(['', '', '!', '!o', 'kh1', 'kl2', 'dl1', 'r1', '>=2', '/2', '*10'])}`;
  const valid = [...times(chance.within([1, 3]), term), chance.within([0, 9])].join(
    chance.pick(['+', ' - ']),
  );
  const text = chance.pick([valid, mutatedText(chance, valid, PARTS), noise(chance, PARTS)]);
  feed(text, () => {
    const formula = parseFormula(text);
    const odds = oddsOf(formula);
    if (odds) assert.ok(Math.abs(sum([...odds.values()]) - 1) < 1e-6, 'The odds do not add up to 1.');
    const rolled = evaluate(formula, (count, sides) =>
      keys(count, sides).map((key) => ({ ...key, face: chance.within([1, sides]), typed: false })),
    );
    return [formulaText(formula), odds, rolled];
  });
};

export const typedDice: Target = (chance, feed) => {
  const sides = chance.pick([2, 6, 9, 10, 20, 100]);
  const wanted = keys(chance.within([1, 6]), sides);
  const valid = wanted.map(() => chance.within([1, sides])).join(chance.pick([',', ' ', '; ', '']));
  const text = chance.percent(75) ? mutatedText(chance, valid) : noise(chance, [...'0123456789, ']);
  feed(text, () => {
    const formula = parseFormula(`${wanted.length}d${sides}+3`);
    const roll = { formula, bonus: 0, given: [], pool: diceTermsOf(formula), later: [] };
    const dice = readingsOf({ dice: wanted, roll }, text).flatMap((reading) => reading.dice);
    assert.ok(dice.every((die) => dieSchema.safeParse(die).success && die.face <= wanted.length * sides));
    return dice;
  });
};
