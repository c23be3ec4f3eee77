import { describe, expect, test } from 'vitest';
import { craftsmen } from '../../support/table';

const hero = (traits: string) => craftsmen(`add Maren party ${traits}`);
const figures = (traits: string, ...labels: string[]) =>
  labels.map((label) => hero(traits).sheet('Maren')[label]);
const maxHp = (traits: string) => hero(traits).combatant('Maren').maxHp;

describe('stats', () => {
  test('the rest of the sheet follows from the four stats', () => {
    expect(hero('str=4 dex=7 int=1 con=3 armor=B weapon=1d6,dextrous,+1').sheet('Maren')).toEqual({
      'One hand': '88',
      'Two hands': '185',
      Slowed: '235',
      Overhead: '200',
      Strength: '4',
      Dexterity: '7',
      Intelligence: '1',
      Constitution: '3',
      Prowess: '11',
      Might: '5',
      Cunning: '8',
      Power: '12',
      Armor: '6 / 1',
      Fortitude: '5 / 3',
      Reflex: '6 / 3',
      Willpower: '3 / 3',
      Damage: '1d6+7',
      Accuracy: '+8',
      Range: '1',
      Speed: '6',
    });
  });

  test('maximum HP is 15 and 3 for each point of Constitution, unless the DM gives it', () => {
    expect(['', 'con=4', 'con=-2', 'con=4 hp=9'].map(maxHp)).toEqual([15, 27, 9, 9]);
  });

  test('half of a negative stat rounds down, and mitigation stops at 0', () => {
    expect(figures('str=-3 con=-1', 'Fortitude')).toEqual(['−3 / 0']);
  });

  test('a Constitution that leaves no hit points is refused', () => {
    expect(craftsmen().refusal('add Wisp foes con=-5')).toContain('leaves Wisp with no hit points');
  });

  test('raising Constitution raises the maximum and keeps the wounds', () => {
    const { hp, maxHp } = hero('con=4').play('damage Maren 5\nset Maren con=6').combatant('Maren');
    expect([hp, maxHp]).toEqual([28, 33]);
  });
});

describe('armour', () => {
  test.each([
    ['A', 'cloth', '7 / 0'],
    ['B', 'leather', '6 / 1'],
    ['C', 'chain', '5 / 2'],
    ['D', 'plate', '4 / 3'],
  ])('type %s, %s, evades and mitigates %s', (type, name, guard) => {
    expect([...figures(`armor=${type}`, 'Armor'), ...figures(`armour=${name}`, 'Armor')]).toEqual([
      guard,
      guard,
    ]);
  });

  test('type A of item level 3 gives 10 / 3, and 3 Constitution with all that follows from it', () => {
    const traits = 'con=1 dex=2 armor=A armor-level=3';
    expect(figures(traits, 'Armor', 'Constitution', 'Fortitude', 'Reflex')).toEqual([
      '10 / 3',
      '4',
      '4 / 4',
      '5 / 4',
    ]);
    expect(maxHp(traits)).toBe(27);
  });
});

describe('weapons', () => {
  const STATS = 'str=1 dex=2 int=4';

  test.each([
    ['strong', '1d8+1'],
    ['dextrous', '1d8+2'],
    ['prowessed', '1d8+3'],
    ['intelligent', '1d8+4'],
    ['mighty', '1d8+5'],
    ['cunning', '1d8+6'],
    ['powerful', '1d8+7'],
    ['two-handed', '1d8'],
  ])('a d8 that is %s deals %s', (keyword, damage) => {
    expect(figures(`${STATS} weapon=1d8,${keyword}`, 'Damage')).toEqual([damage]);
  });

  test('a Mighty weapon of level 2 gives 2 Might and 2 more damage, and leaves the parts of Might alone', () => {
    const labels = ['Might', 'Damage', 'Strength', 'Intelligence', 'Power'];
    expect(figures(`${STATS} weapon=1d8,mighty,level2`, ...labels)).toEqual(['7', '1d8+9', '1', '4', '7']);
  });

  test('a Strong weapon of level 2 raises all that Strength feeds', () => {
    const labels = ['Strength', 'Prowess', 'Might', 'Power', 'Cunning', 'Fortitude'];
    expect(figures(`${STATS} weapon=1d8,strong,level2`, ...labels)).toEqual([
      '3',
      '5',
      '7',
      '9',
      '6',
      '1 / 0',
    ]);
  });

  test('bare hands use the die that the house sets', () => {
    const table = hero('str=2');
    expect(table.sheet('Maren').Damage).toBe('1d4+2');
    expect(table.play('house unarmed-die 1d6').sheet('Maren').Damage).toBe('1d6+2');
  });

  test.each([
    ['weapon=1d8,vorpal', 'A weapon has no “vorpal”'],
    ['weapon=strong', 'A weapon needs its hit die'],
    ['armor=E', 'Armor is A, B, C or D, not “E”'],
  ])('%s is refused', (traits, cause) => {
    expect(craftsmen().refusal(`add Maren party ${traits}`)).toContain(cause);
  });
});
