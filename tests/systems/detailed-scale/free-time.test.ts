import { describe, expect, test } from 'vitest';
import { playersLinesOf } from '#shared/views/log';
import { duel, scale } from './scenes';

describe('Hidden Things', () => {
  test.each([
    [1, 0, 2],
    [2, 1, 3],
    [3, 0, 3],
    [6, 2, 6],
  ])('at level %i with Intelligence %i it adds %i', (level, int, bonus) => {
    expect(scale(`add Ada party hp=9 level=${level} int=${int}\nhidden-things Ada dice 10`).total).toBe(
      10 + bonus,
    );
  });

  test('meeting the target finds it, and neither a 1 nor a 20 is automatic', () => {
    const table = scale('add Ada party hp=9');
    const finds = (target: number, face: number) =>
      table.play(`hidden-things Ada target=${target} dice ${face}`).report.lastRoll?.success;
    expect([finds(12, 10), finds(13, 10), finds(3, 1), finds(25, 20)]).toEqual([true, false, true, false]);
    expect(table.forecasts('hidden-things Ada target=12')[0].chance).toBeCloseTo(0.55);
  });

  test('the whole party rolls in secret as one step, with dice that are nobody’s', () => {
    const table = scale('add Ada party hp=9\nadd Bram party hp=9');
    const before = table.state;
    expect(table.play('hidden-things party target=15 secret dice 13,12').told).toEqual([
      'Ada’s secret Hidden Things succeeds',
      'Bram’s secret Hidden Things fails',
    ]);
    expect([
      table.lastStep.rolls.map(({ subject }) => subject),
      playersLinesOf(table.game.system, before, table.lastStep),
    ]).toEqual([[null, null], []]);
  });
});

describe('surprise', () => {
  const ambushed = (rest: string) =>
    scale(`add Ada party hp=9 init=9\nadd Ogre foes hp=9 init=5\nsurprise party\nstart ${rest}`);

  test.each([
    [1, 'complete'],
    [2, 'full'],
    [3, 'full'],
    [4, 'partial'],
    [5, 'partial'],
    [6, 'no'],
    [10, 'no'],
  ])('a %i is %s surprise, which by itself means nothing', (face, grade) => {
    const table = ambushed(`dice ${face}`);
    expect([table.told[0], table.turn]).toEqual([`Ada: ${grade} surprise`, '1 Ada']);
  });

  test('the DM can have it go last for one round', () => {
    const table = ambushed('dice 1 answers last');
    expect([table.report.order, table.play('next\nnext dice 8,2').report.order]).toEqual([
      ['Ogre', 'Ada'],
      ['Ada', 'Ogre'],
    ]);
  });

  test('or lose rounds', () => {
    const table = ambushed('dice 2 answers 2');
    expect([
      table.turn,
      table.objection('parry Ada'),
      table.play('next dice 9,2').turn,
      table.play('next dice 9,2').turn,
    ]).toEqual(['1 Ogre', 'Ada has lost this round to surprise.', '2 Ogre', '3 Ada']);
    expect(ambushed('dice 2 answers more 6').combatant('Ada').standing).toContain('Loses 5 rounds');
  });

  test('when all lose rounds, play goes on to the first in which anyone can act', () => {
    expect(scale('add 3 Rat foes hp=2\nsurprise foes\nstart dice 1,1,1 answers 3').report.round).toBe(4);
  });

  test('it can be rolled mid-fight, and complete surprise bars a parry before one’s turn', () => {
    const table = duel().play('add Imp foes hp=4 init=2\nsurprise-roll Ogre dice 1 answers last');
    expect(table.report.order).toEqual(['Ada', 'Imp', 'Ogre']);
    expect(table.objection('parry Ogre')).toContain('completely surprised');
  });
});

describe('experience', () => {
  const party = () => scale('add Ada party hp=9\nadd Bram party hp=9\nadd 2 Orc foes hp=5 worth=1250');

  test('it is shared equally, or given to each, and is the foes’ worth unless the DM says', () => {
    const gained = (line: string) => party().play(line).sheet('Bram').Experience;
    expect(
      ['xp party', 'xp party amount=301', 'xp party amount=301 each', 'xp party percent=50'].map(gained),
    ).toEqual(['1,250', '150', '301', '625']);
    expect(party().play('xp party').told).toContain('Ada reaches level 2');
    expect(party().play('xp party').refusal('xp party')).toContain('Say how much');
  });

  test.each(
    [1000, 3000, 7000, 15_000, 31_000, 63_000, 127_000, 250_000, 500_000, 1e6, 2e6, 4e6, 6e6, 8e6].map(
      (xp, at) => [xp, at + 2],
    ),
  )('%i reaches level %i, and one less does not', (xp, level) => {
    const table = party().play(`xp Ada amount=${xp - 1}`);
    expect(table.play('xp Ada amount=1').told.at(-1)).toBe(`Ada reaches level ${level}`);
  });
});
