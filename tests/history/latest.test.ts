import { expect, test } from 'vitest';
import { latestResultIn } from '#shared/history/latest';
import { titleOf } from '#shared/rules/facts';
import { played } from '../support/script';

const SLINGER = `campaign craftsmen
  field 12x6
  add Slinger foes hp=30 dex=4 weapon=1d4,dextrous,range8,load-minor init=9 at 1,1
  add Maren party hp=90 init=1 at 7,1
  start`;

const latestOf = (script: string) => {
  const { steps } = played(script).game;
  return {
    latest: titleOf(steps[latestResultIn(steps)].facts),
    titles: steps.map(({ facts }) => titleOf(facts)),
  };
};

test('the latest result of a suggested turn is its attack, and not what came after', () => {
  const { latest, titles } = latestOf(`${SLINGER}\nauto`);
  expect(latest).toBe('Slinger attacks Maren');
  expect(titles.slice(titles.indexOf(latest) + 1, -1)).not.toEqual([]);
});

test('the latest result of a turn that is played by hand is its last step', () => {
  expect(latestOf(`${SLINGER}\nattack Slinger Maren\nmove Slinger to 1,2\nnext`).latest).toBe(
    'Slinger moves',
  );
});
