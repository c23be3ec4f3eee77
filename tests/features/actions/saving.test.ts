import { expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, freeform, tableOf } from '../../support/table';

const CAST = 'add Ilse party hp=20\nadd Dexter party hp=20\nadd 2 Orc foes hp=15';

test.each(SYSTEMS)('every save of $id can be rolled, with its odds', ({ id, combat }) => {
  const table = tableOf(id, CAST);
  for (const name of ['', ...combat.activities.terms.saves.map(({ value }) => value)]) {
    const line = `save Ilse ${name} dc=9`;
    expect(table.forecasts(line)).toMatchObject([{ chance: expect.any(Number) }]);
    expect(table.play(line).told).toEqual([expect.stringMatching(/^Ilse’s .*save (succeeds|fails)$/)]);
  }
});

test('a save sets the last roll, and a tie meets the difficulty', () => {
  const table = freeform(`${CAST}\nsave Ilse dex dc=15 dice 12`);
  expect(table.report.lastRoll).toEqual({ total: 12, success: false, margin: -3 });
  expect(table.told).toEqual(['Ilse’s Dex save fails']);
  expect(table.play('amend 5 save Ilse dex dc=15 mod=3').report.lastRoll).toEqual({
    total: 15,
    success: true,
    margin: 0,
  });
});

test('several creatures save in the order named, and players hear who did', () => {
  const table = freeform(`${CAST}\nsave Ilse Orc 2 dc=10 advantage dice 3,11,4,9`);
  expect(table.told).toEqual(['Ilse’s save succeeds', 'Orc 2’s save fails']);
  expect(table.playersLog.slice(-2)).toEqual(['Ilse’s save: Success', 'Orc 2’s save: Failure']);
});

test('the odds count advantage and a condition’s modifiers', () => {
  const table = freeform(`${CAST}\ncondition Ilse warded gives="+5 saves"`);
  const chances = (line: string) => table.forecasts(line).map(({ chance }) => chance);
  expect(chances('save party dc=16')).toEqual([0.5, 0.25]);
  expect(chances('save Ilse dc=16 disadvantage')).toEqual([0.25]);
});

test('a decree needs no dice, and a secret save or a hidden creature’s tells players nothing', () => {
  const table = freeform(`${CAST}\nhide Orc 1`);
  const before = table.playersLog;
  table.play('save Ilse dc=30 outcome=success secret');
  expect({ told: table.told, rolls: table.lastStep.rolls }).toEqual({
    told: ['Ilse’s save succeeds'],
    rolls: [],
  });
  expect(table.play('save Orc 1 dc=5').playersLog).toEqual(before);
});

test('a game with saves of its own refuses any other', () => {
  expect(craftsmen(CAST).refusal('save Ilse luck dc=9')).toMatch(/^A save is .*, not “luck”/);
});

test('a save that only a zone calls for is not rolled until the zone acts', () => {
  const table = freeform(`field 10x10
    add Ilse party hp=20 init=9 at 1,1
    add Orc foes hp=15 init=5 at 6,6
    ability Ilse Beam area="circle 1 within 9" save=con dc=14 zone="2d4 damage" saved="half damage"
    start
    use Ilse Beam at 6,6`);
  expect(table.lastStep.rolls).toEqual([]);
  expect(table.play('next dice 14,4,3').told).toContain('Orc saves against Beam, and takes 3');
});
