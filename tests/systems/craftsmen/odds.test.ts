import { expect, test } from 'vitest';
import { percent } from '#shared/util/text';
import { duel } from '../../support/scenes';
import { craftsmen, type Table } from '../../support/table';
import { range } from '../../support/values';

const EVERY_THROW = range(1, 6).flatMap((a) => range(1, 6).flatMap((b) => range(1, 6).map((c) => [a, b, c])));

const shown = (table: Table, line: string) => table.forecasts(line).map(({ chance }) => percent(chance!));

test('+5 hits evasion 7 on 99.5% of rolls as printed, and on 63.4% with centred rolls', () => {
  const table = duel({ maren: 'str=5 weapon=1d8,strong', ogre: 'armor=A' });
  expect(shown(table, 'attack Maren Ogre')).toEqual(['99.5%']);
  expect(shown(table.play('house centred-rolls on'), 'attack Maren Ogre')).toEqual(['63.4%']);
});

test.each(['mod=-30', 'mod=-12', 'advantage cover=6 mod=-9 vs=reflex'])(
  'the chance shown for “%s” is the share of all 216 throws that hit',
  (options) => {
    const table = duel();
    const line = `attack Maren Ogre ${options}`;
    const hits = EVERY_THROW.filter((faces) => {
      const { success } = table.play(`${line} dice ${faces}`).report.lastRoll!;
      table.play('undo');
      return success;
    });
    expect(table.forecasts(line).map(({ chance }) => chance)).toEqual([hits.length / 216]);
  },
);

test('each target has its own forecast, with what goes into it', () => {
  const table = duel().play('add Wisp foes armor=A init=1\ncondition Wisp dazed');
  const forecasts = table.forecasts('attack Maren Ogre Wisp');
  expect(forecasts.map(({ summary, bonuses }) => [summary, bonuses.map(({ label }) => label)])).toEqual([
    ['3d6+6 against Armor evasion 5', ['Strength']],
    ['3d6+8 against Armor evasion 7', ['Strength', 'Advantage: Wisp is dazed']],
  ]);
});

test('a decree is certain, and a move has no odds', () => {
  const lines = ['attack Maren Ogre outcome=hit', 'attack Maren Ogre outcome=miss', 'move Maren'];
  expect(lines.map((line) => shown(duel(), line))).toEqual([['100%'], ['0%'], []]);
});

test('a check is 3d6 less 8 and the skill, and a tie succeeds', () => {
  const rollOf = (faces: string) => craftsmen(`check target=8 skill=5 dice ${faces}`).report.lastRoll;
  expect(rollOf('6,4,1')).toEqual({ total: 8, success: true, margin: 0 });
  expect(rollOf('5,4,1')).toEqual({ total: 7, success: false, margin: -1 });
});

test('a specialist passes easy, medium and hard checks about 84, 50 and 16 times in 100', () => {
  const chances = [5, 8, 11].flatMap((target) => shown(craftsmen(), `check target=${target} skill=5`));
  expect(chances).toEqual(['83.8%', '50%', '16.2%']);
});
