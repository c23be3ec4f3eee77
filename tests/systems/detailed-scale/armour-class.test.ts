import { describe, expect, test } from 'vitest';
import { duel, field, scale } from './scenes';

const sheetOf = (keys: string, house = '') => scale(`${house}\nadd Ada party hp=20 ${keys}`).sheet('Ada');

test('armour class is built up from its parts, and shows them', () => {
  expect(
    sheetOf(
      'dex=2 armor=chain-mail armor-ac=1 primary=longsword primary-magic=3-2-1 secondary=large-shield expertise=0-0-2',
    ),
  ).toMatchObject({
    AC: '26',
    Natural: '5',
    Dodge: '2',
    'Chain mail': '9',
    Longsword: '2',
    'Large shield': '5',
    'Weapon magic': '1',
    Expertise: '2',
  });
});

test('bare hands are 2 each as in the table, or 1 as in the text', () => {
  expect([
    sheetOf('').AC,
    sheetOf('', 'house bare-hands text').AC,
    sheetOf('primary=trained-hand secondary=trained-hand', 'house bare-hands text').AC,
  ]).toEqual(['9', '7', '9']);
});

test('a two-handed weapon has one defensive value, a whip is no secondary, and a knife guards better against its like', () => {
  expect([sheetOf('primary=katana secondary=buckler').AC, sheetOf('primary=club secondary=whip').AC]).toEqual(
    ['8', '7'],
  );
  const against = (weapon: string) =>
    duel(`primary=${weapon}`, 'primary=knife')
      .forecasts('attack Ada Ogre')[0]
      .summary.match(/AC \d+/)?.[0];
  expect([against('club'), against('combat-dagger')]).toEqual(['AC 8', 'AC 9']);
});

describe('a parry', () => {
  test.each([
    ['', 9, 14],
    [
      'dex=3 armor=plate-mail primary=longsword primary-magic=0-0-2 secondary=buckler expertise=0-0-1',
      26,
      35,
    ],
    ['dex=-2 primary=club secondary=longsword', 4, 7],
    ['primary=greatsword', 9, 13],
    ['primary=greatsword gauntlets', 9, 14],
  ])('with “%s” takes AC %i to %i', (keys, normal, parrying) => {
    const table = duel(keys);
    expect([table.sheet('Ada').AC, table.play('parry Ada').sheet('Ada').AC].map(Number)).toEqual([
      normal,
      parrying,
    ]);
  });

  test('is declared out of turn by one who has not acted, holds from then, and ends with the round', () => {
    const table = duel().play('parry Ogre\nattack Ada Ogre dice 12');
    expect([table.hp('Ogre'), table.objection('parry Ada')]).toEqual([
      100,
      'Ada has made its attacks this round.',
    ]);
    expect(table.play('next').objection('attack Ogre Ada')).toContain('parrying');
    expect(table.play('next dice 9,2').sheet('Ogre').AC).toBe('9');
  });

  test('can be declared ahead of initiative, and then holds whoever goes first', () => {
    const table = scale('add Ada party hp=9\nadd Ogre foes hp=9\nparry Ada\nstart dice 1,10');
    expect([table.sheet('Ada').AC, table.report.order]).toEqual(['14', ['Ada', 'Ogre']]);
  });

  test('that holds its ground, or has no room, halves melee damage in place of the bonus', () => {
    const hp = (table: ReturnType<typeof duel>) => table.play('attack Ada Ogre damage=9 dice 8').hp('Ogre');
    expect([
      hp(duel().play('parry Ogre ground')),
      hp(duel().play('parry Ogre reduction=75')),
      hp(duel('primary=short-bow').play('parry Ogre ground')),
    ]).toEqual([96, 98, 91]);
    expect(
      hp(field('3,5', '', 'paint rock 2,4 to 4,4\npaint rock 2,6 to 4,6\npaint rock 4,5').play('parry Ogre')),
    ).toBe(96);
  });

  test('can have to give way, and the attacker follows for nothing or lets it step back in', () => {
    const places = (answers: string) =>
      ['Ada', 'Ogre'].map((name) =>
        field('3,5').play(`parry Ogre\nattack Ada Ogre displace dice 2 answers ${answers}`).at(name),
      );
    expect([places('4,5 follow'), places('4,5 no')]).toEqual([
      ['3,5', '4,5'],
      ['2,5', '3,5'],
    ]);
  });
});

describe('armour', () => {
  test.each([
    ['laminate-cuirass', 4, 5, 19],
    ['cuir-bouilli-cuirass', 5, 10, 22],
    ['scale-vest', 6, 10, 25],
    ['chain-shirt', 6, 15, 27],
    ['plate-cuirass', 6, 20, 29],
    ['light-clothing', 1, 0, 0],
    ['padded-clothing', 3, 5, 0],
    ['laminate-fabric', 5, 10, 22],
    ['cuir-bouilli', 6, 15, 25],
    ['scale-mail', 8, 20, 29],
    ['chain-mail', 8, 30, 30],
    ['plate-mail', 10, 40, 32],
    ['full-plate', 12, 50, 31],
  ])('%s is AC %i and %i HP, and needs %i', (armour, ac, hp, needs) => {
    const table = scale(
      `add Ada party hp=20 armor=${armour} strength=10 constitution=${Math.max(1, needs - 10)}`,
    );
    expect([table.sheet('Ada').AC, table.combatant('Ada').maxHp, table.combatant('Ada').standing]).toEqual([
      `${9 + ac}`,
      20 + hp,
      [],
    ]);
    expect(table.play('set Ada strength=9').combatant('Ada').standing).toEqual(
      needs > 0 ? ['Gear does not fit'] : [],
    );
  });

  test('taking it off and putting it on again heals nothing', () => {
    const table = scale('add Ada party hp=20 armor=chain-mail\ndamage Ada 25');
    expect([
      table.play('set Ada armor=""').hp('Ada'),
      table.conditions('Ada'),
      table.play('set Ada armor="Chain mail"').hp('Ada'),
    ]).toEqual([-5, ['bloodied', 'down'], 25]);
  });
});

test('magic is three figures, and anything else is refused', () => {
  expect(sheetOf('primary=club primary-magic=-1/0/-1')).toMatchObject({ 'To hit': '+0', AC: '8' });
  expect(scale().refusal('add Ada party hp=9 primary-magic=+3')).toContain('such as 3-2-1');
});
