import { expect, test } from 'vitest';
import { formulaText, parseFormula } from '#shared/dice/notation';
import { oddsOf } from '#shared/dice/odds';
import { parseNamed } from '#shared/dice/parser';
import { patternOdds } from '#shared/dice/patterns';
import { workOut } from '#shared/dice/working-out';
import { reasonAgainst } from '#shared/util/refusal';

const VALUES = { might: 3, none: 0, dex: 2, xp: 5, dfn: 4, die: parseFormula('1d8'), größe: 7 };

const worked = (text: string) =>
  formulaText(
    workOut(parseNamed(text).tree, ({ word, ofTarget, entry }) =>
      entry ? 1 : ofTarget ? 12 : VALUES[word as keyof typeof VALUES],
    ),
  );

test.each([
  ['2d6+might', '2d6+3'],
  ['2D6 + Might', '2d6+3'],
  ['dex+dfn+xp', '11'],
  ['2x xp', '10'],
  ['größe/2', '3'],
  ['(might+1)d6>=5', '4d6>=5'],
  ['might d6>=5', '3d6>=5'],
  ['5d10>=xp', '5d10>=5'],
  ['d(dex*4)', '1d8'],
  ['(might)d6kh1', '3d6kh1'],
  ['5d10kh(dex)!', '5d10!kh2'],
  ['4dF+might', '4dF+3'],
  ['die+might', '1d8+3'],
  ['step(die, 1)', '1d10'],
  ['step(die, -9)', '1d4'],
  ['max(explode(die), 1d6!)', 'max(1d8!,1d6!)'],
  ['if(none > 0, (none)d6kh1, 2d6kl1)', '2d6kl1'],
  ['if(has(talents, iron will), 2, 0)', '2'],
  ['target.armour-min(might, dex)', '10'],
  ['(none)d6>=5', '0'],
  ['(none-2)d6+1', '1'],
  ['(dex)d6kh3', '2d6'],
  ['3d6>=(größe)', '0'],
  ['(might*100)d6', '100d6'],
])('%s comes to %s', (text, dice) => expect(worked(text)).toBe(dice));

test.each([
  ['2d6+', 'A die, a number or a name must follow “+”.'],
  ['might might', '“might” is not a die, a number or a name that can go here.'],
  ['floor(might)', 'There is no function “floor”.'],
  ['max(might)', '“max” is written like max(1d8, 1d6).'],
  ['has(talents)', '“has” takes a list and one entry'],
  ['(die)d6', 'How many dice are thrown needs a number'],
  ['6/none', 'A roll cannot be divided by 0.'],
  ['constructor(1)', 'There is no function “constructor”.'],
])('%s is refused', (text, reason) => expect(reasonAgainst(() => worked(text))).toContain(reason));

test('plain dice take no names, but do take the better of two rolls', () => {
  expect(reasonAgainst(() => parseFormula('2d6+might'))).toContain('“might” is not a die or a number');
  expect(oddsOf(parseFormula('max(1d8,1d6)'))?.get(8)).toBeCloseTo(1 / 8, 12);
  expect(oddsOf(parseFormula('max(1d8,1d6)'))?.get(1)).toBeCloseTo(1 / 48, 12);
});

test('two sixes or more among four d6 come up in 171 of 1,296 throws', () => {
  const ways = patternOdds(parseFormula('4d6kh1').dice)!;
  const chance = ways.reduce((all, { pattern, chance }) => all + (pattern.tops >= 2 ? chance : 0), 0);
  expect(chance).toBeCloseTo(171 / 1296, 12);
});
