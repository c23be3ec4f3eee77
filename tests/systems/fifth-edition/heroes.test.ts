import { describe, expect, test } from 'vitest';
import { abilitiesOn } from '#shared/rules/repertoire';
import { countersOf } from '#shared/rules/resources';
import { BUILDS } from '#shared/systems/fifth-edition/heroes/classes';
import { CLASSES } from '#shared/systems/fifth-edition/words/kinds';
import { tableOf } from '../../support/table';

const hero = (name: string, level: number, more = '') =>
  tableOf('5e').play(`add Ada party class=${name} level=${level} ${more}`).state.creatures[0];
const namesOn = ({ sheet }) => abilitiesOn(sheet).map(({ name }) => name);
const slotsOf = (creature) =>
  countersOf(creature).flatMap(({ name, max }) =>
    name.startsWith('slot-') ? `${name.slice(5)}:${max}` : [],
  );

describe('a stock hero', () => {
  test.each(CLASSES)('of the class %s can be made at every level, and grows with each', (name) => {
    const hps = Array.from({ length: 20 }, (_, at) => hero(name, at + 1).maxHp);
    expect(hps).toEqual([...new Set(hps)].sort((a, b) => a - b));
  });

  test.each(CLASSES)('of the class %s finds all her spells among the built-in ones', (name) => {
    const { spells = [], weapons, features } = BUILDS[name];
    expect(namesOn(hero(name, 20))).toHaveLength(
      spells.length + weapons.length + (features?.(20).length ?? 0),
    );
  });

  test('has the book’s hit points and slots', () => {
    expect(hero('fighter', 5).maxHp).toBe(44);
    expect(hero('wizard', 1).maxHp).toBe(8);
    expect(slotsOf(hero('wizard', 5))).toEqual(['1:4', '2:3', '3:2']);
    expect(slotsOf(hero('cleric', 20))).toEqual([
      '1:4',
      '2:3',
      '3:3',
      '4:3',
      '5:3',
      '6:2',
      '7:2',
      '8:1',
      '9:1',
    ]);
    expect(slotsOf(hero('paladin', 1))).toEqual([]);
    expect(slotsOf(hero('paladin', 5))).toEqual(['1:4', '2:2']);
    expect(slotsOf(hero('warlock', 11))).toEqual(['5:3']);
  });

  test('keeps whatever the DM typed', () => {
    const { maxHp, sheet } = hero('wizard', 5, 'hp=27 ac=12');
    expect({ maxHp, ...(sheet as object) }).toMatchObject({ maxHp: 27, ac: 12, int: 18 });
  });

  test('is made afresh at a new level, and keeps what she was given', () => {
    const table = tableOf('5e').play(
      'add Ada party class=wizard level=4\nability Ada Wink effect="charmed"\nset Ada languages=Elvish',
    );
    expect(namesOn(table.state.creatures[0])).not.toContain('Fireball');
    const [ada] = table.play('set Ada level=5').state.creatures;
    expect(namesOn(ada)).toEqual(expect.arrayContaining(['Fireball', 'Wink']));
    expect({ maxHp: ada.maxHp, ...(ada.sheet as object) }).toMatchObject({ maxHp: 32, languages: 'Elvish' });
  });
});

describe('a stock hero’s features', () => {
  const fight = (name: string) =>
    tableOf('5e').play(
      `add Ada party class=${name} level=5 init=20\nadd Bram party hp=9 init=1\nadd Dummy foes hp=200 ac=10 init=5\nstart`,
    );

  test('a fighter attacks twice, and twice more after an Action Surge', () => {
    const blow = 'use Ada Longsword Dummy dice 10,4';
    const table = fight('fighter').play([blow, blow, 'use Ada "Action Surge"', blow, blow].join('\n'));
    expect(table.hp('Dummy')).toBe(200 - 4 * (4 + 4 + 2));
    expect(() => table.play(blow)).toThrow(/no action left/);
  });

  test('a rage adds to a blow, and halves one', () => {
    const table = fight('barbarian').play(
      'use Ada Rage\nuse Ada Greataxe Dummy dice 10,6\ndamage Ada 9 slashing',
    );
    expect({ dummy: table.hp('Dummy'), ada: table.hp('Ada') }).toEqual({
      dummy: 200 - (6 + 4 + 2),
      ada: 50 - 4,
    });
  });

  test('a sneak attack adds three dice at level 5', () => {
    const table = fight('rogue').play('use Ada Rapier Dummy advantage dice 10,3,5,1,2,3');
    expect(table.hp('Dummy')).toBe(200 - (5 + 4 + 6));
  });
});
