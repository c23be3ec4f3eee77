import { describe, expect, test } from 'vitest';
import { duel, needFor } from './scenes';

const ARMORED = 'armor=plate defense=10 ag-mod=5';
const ATTACK = 'attack Ada Guard';

describe('the book’s backstab', () => {
  test('the guard is 34 to hit, and 19 from behind', () => {
    expect(duel('', ARMORED).sheet('Guard')).toMatchObject({ 'To be hit': '34', 'From the rear': '19' });
    expect([ATTACK, `${ATTACK} rear`].map((line) => needFor(duel('', ARMORED), line))).toEqual([34, 19]);
  });

  test('17 against 9 is a margin of 8, so a knife deals (1 + 3) × 2 to both pool and core', () => {
    const table = duel('backstab=10', ARMORED).play('backstab Ada Guard dice 6,6,5');
    expect([table.report.lastRoll, table.hp('Guard'), table.sheet('Guard').Core]).toEqual([
      { total: 17, success: true, margin: 8 },
      22,
      '4 / 12',
    ]);
  });

  test('what passes the pool does not come off the core twice', () => {
    const table = duel('backstab=10', ARMORED, 'set Guard hp=3').play('backstab Ada Guard dice 6,6,5');
    expect([table.hp('Guard'), table.sheet('Guard').Core]).toEqual([0, '4 / 12']);
  });

  test('it can leave a target unstable and awake, unless the house says otherwise', () => {
    const after = (house: string) =>
      duel('backstab=10', `${ARMORED} health=6`, house)
        .play('backstab Ada Guard dice 6,6,5')
        .conditions('Guard');
    expect([after(''), after('house unstable-with-pool off')]).toEqual([['unstable'], []]);
  });

  test('it needs a small weapon and the rear', () => {
    expect(duel('group=sword').objection('backstab Ada Guard')).toBe('A backstab needs a small weapon.');
    expect(duel().objection('backstab Ada Guard front')).toBe('Ada is not behind Guard.');
  });

  test('on a target who is aware it is an ordinary attack from the rear', () => {
    const table = duel('backstab=10 attack=8', ARMORED).play('backstab Ada Guard dice 6,6,5 answers no');
    expect([table.told, table.sheet('Guard').Core]).toEqual([
      ['Ada hits Guard from the rear for 3'],
      '12 / 12',
    ]);
  });
});

test('each armor adds its rating, and a shield what the DM gives it', () => {
  const armors = [
    'cloth',
    'leather',
    'hardened',
    'studded',
    'chain',
    'plate',
    'knight',
    'plate other-armor=2',
  ];
  expect(armors.map((armor) => needFor(duel('', `armor=${armor}`), ATTACK) - 9)).toEqual([
    1, 3, 4, 5, 7, 10, 15, 12,
  ]);
});

test('a much smaller defender is harder to hit, and a larger one no easier', () => {
  const sizes = ['huge', 'large', 'medium', 'small', 'tiny'];
  expect(sizes.map((size) => needFor(duel('stature=huge', `stature=${size}`), ATTACK) - 9)).toEqual([
    0, 0, 10, 20, 30,
  ]);
  expect(needFor(duel('stature=tiny', 'stature=huge'), ATTACK)).toBe(9);
});

test('the attacker’s condition sets the difficulty, unless the DM chooses one', () => {
  const needs = ['"blurred vision"', 'dizzy', 'blind'].map((name) =>
    needFor(duel('', '', `condition Ada ${name}`), ATTACK),
  );
  expect([...needs, needFor(duel('', '', 'condition Ada blind'), `${ATTACK} impossible mod=-2`)]).toEqual([
    21, 27, 36, 46,
  ]);
});

test.each([
  ['', '3,3,2', 0],
  ['', '3,3,3', 4],
  ['', '3,3,4', 5],
  ['', '4,4,4', 5],
  ['', '4,4,5', 6],
  ['house margin-step 1', '4,4,5', 8],
  ['house margin-table 2: 1, 4: 7', '4,4,5', 11],
  ['house margin-table 2: 1, 4: 7', '3,3,4', 4],
])('with “%s”, a roll of %s and damage value 4 deal %i', (house, faces, damage) => {
  expect(30 - duel('dv=4', '', house).play(`${ATTACK} dice ${faces}`).hp('Guard')).toBe(damage);
});

test('a table of damage must hold numbers, one for each margin', () => {
  expect(duel().refusal('house margin-table 1: 1, 1: 2')).toBe('A margin of 1 is given twice.');
  expect(duel().refusal('house margin-table 1: lots')).toContain('must be a whole number');
});

test('a decreed hit deals the damage value, and a decreed miss nothing', () => {
  const hp = (rest: string) => duel('dv=4').play(`${ATTACK} ${rest}`).hp('Guard');
  expect([hp('outcome=hit dice 1,1,1'), hp('outcome=miss dice 7,7,7')]).toEqual([26, 30]);
});

test('there is one attack on a count, at one target, and only by whoever has it', () => {
  expect(duel().play(ATTACK).objection(ATTACK)).toBe('Ada has already attacked on this count.');
  expect(duel().objection('attack Guard Ada')).toBe('It is Ada’s turn, not Guard’s.');
  expect(duel().refusal('attack Ada everyone')).toBe('Choose one target.');
});
