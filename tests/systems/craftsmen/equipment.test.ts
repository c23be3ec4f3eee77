import { describe, expect, test } from 'vitest';
import { skirmish } from '../../support/scenes';

const armed = (sheet: string, lines = '') =>
  skirmish(`set Ogre weapon=unarmed\nset Maren ${sheet}\n${lines}`);
const struck = (sheet: string, rest: string) => {
  const table = armed(sheet, `attack Maren Ogre ${rest}`);
  return [table.total, 100 - table.hp('Ogre')];
};

describe('keywords', () => {
  test.each([
    ['strong', 1],
    ['dextrous', 2],
    ['intelligent', 4],
    ['prowessed', 3],
    ['cunning', 6],
    ['mighty', 5],
    ['powerful', 7],
    ['two-handed', 0],
  ])('a %s weapon adds %i to accuracy and damage', (keyword, stat) => {
    expect(struck(`str=1 dex=2 int=4 weapon=1d8,${keyword}`, 'dice 2,3,5,4')).toEqual([10 + stat, 2 + stat]);
  });

  test.each([
    ['one-handed', 11],
    ['main-handed', 11],
    ['two-handed', 10],
    ['one-handed shield', 10],
    ['one-handed offhand=1d4', 10],
  ])('with a weapon that is %s, a 10 comes to %i', (hands, total) => {
    expect(struck(`weapon=1d8,${hands}`, 'dice 2,3,5')[0]).toBe(total);
  });

  test.each([
    ['weapon=1d8,off-handed', '', 'main hand'],
    ['weapon=1d8 offhand=1d6,main-handed', 'with=off-hand', 'off hand'],
    ['weapon=1d8,two-handed shield', '', 'takes both hands'],
    ['weapon=1d8,two-handed offhand=1d4', 'with=both', 'takes both hands'],
    ['weapon=1d8 offhand=1d4 shield', 'with=both', 'holds a shield'],
  ])('%s is objected to', (sheet, grip, reason) => {
    expect(armed(sheet).objection(`attack Maren Ogre ${grip}`)).toContain(reason);
  });

  test('reach is 2 tiles', () => {
    expect(armed('range=2', 'place Ogre 7,5\nattack Maren Ogre dice 2,3,5,4').hp('Ogre')).toBe(92);
  });

  test('a thrown weapon flies its own range, against Reflex', () => {
    const table = armed('weapon=1d6,strong,thrown5', 'place Ogre 11,5');
    expect(table.objection('attack Maren Ogre')).toContain('reaches 5');
    expect(table.play('place Ogre 10,5\nattack Maren Ogre dice 2,3,5,4').hp('Ogre')).toBe(90);
  });

  test.each([
    ['minor', ['standard', 'move']],
    ['standard', ['move', 'minor']],
  ])('Load %s takes that action after each attack', (load, left) => {
    const table = armed(`weapon=1d8,range9,load-${load}`, 'attack Maren Ogre\nnext\nnext');
    expect(table.objection('attack Maren Ogre')).toContain(`a ${load} action`);
    expect(table.play('reload Maren').report.actionsLeft).toEqual(left);
    expect(table.play('next\nnext').attempt('attack Maren Ogre')).toBeNull();
  });

  test('bare hands need no reloading once an empty crossbow is knocked away', () => {
    const table = armed(
      'weapon=1d8,range9,load-minor',
      'attack Maren Ogre\nnext\ndisarm Ogre Maren dice 4,5,6\nnext',
    );
    expect(table.play('attack Maren Ogre dice 2,3,5,4').told).toEqual(['Maren hits Ogre for 8']);
  });
});

describe('dual wielding', () => {
  test.each([
    [8, 6],
    [6, 4],
    [4, 2],
  ])('both at once: both accuracies, −2, and an off-hand d%i as a d%i', (die, smaller) => {
    expect(struck(`weapon=1d8,strong,+1 offhand=1d${die},+2`, 'with=both dice 4,4,2')).toEqual([
      17,
      8 + smaller + 6 - 2,
    ]);
  });

  test('one at a time is as usual, and only the main weapon raises a stat', () => {
    const sheet = 'dex=2 weapon=1d8,strong,+1 offhand=1d6,dextrous,+2,level3';
    expect(struck(sheet, 'with=off-hand dice 4,4,2')).toEqual([14, 6 + 2 - 2]);
  });

  test.each([
    ['off-hand', 4 + 2 + 2 - 2],
    ['both', 4 + 4 + (6 + 2) + 2 - 2],
  ])('the main weapon’s level adds to a blow with %s, and the other’s does not', (grip, dealt) => {
    const sheet = 'dex=2 weapon=1d8,strong,level2 offhand=1d6,dextrous,level5';
    expect(struck(sheet, `with=${grip} dice 2,3,5,${grip === 'both' ? '4,4' : '4'}`)[1]).toBe(dealt);
  });

  test('both at once keep what the off-hand die adds', () => {
    expect(struck('weapon=1d8,strong offhand=1d6+1', 'with=both dice 4,4,2')[1]).toBe(8 + 4 + 1 + 6 - 2);
  });
});

test('a shield adds what the house says to Armor evasion', () => {
  const table = armed('weapon=1d8 shield');
  expect([table.sheet('Maren').Armor, table.play('house shield-evasion 2').sheet('Maren').Armor]).toEqual([
    '7 / 0',
    '9 / 0',
  ]);
});

test('an heirloom takes its level from a companion item', () => {
  const table = armed('weapon=1d8,strong,heirloom,level2', 'attack Maren Ogre dice 2,3,5,4');
  expect([table.total, table.hp('Ogre')]).toEqual([18, 88]);
  expect(table.breakdown).toContain('Heirloom’s companion: +2');
});

test('a weapon’s level adds to all damage, a spell’s too', () => {
  const table = armed(
    'int=3 weapon=1d4,intelligent,level2',
    'ability Maren Bolt attack=intelligence vs=reflex range=9 hit="1d8 fire damage"\nuse Maren Bolt Ogre dice 2,3,5,4',
  );
  expect(table.hp('Ogre')).toBe(100 - (4 + 5 + 2));
});

test('a weapon’s level adds to damage that needs no roll to hit, but not to a zone’s', () => {
  const table = armed(
    'weapon=1d8,strong,level2',
    'ability Maren Flare area="radius 1" effect="1d6 damage" zone="1d6 damage"',
  );
  expect(table.play('use Maren Flare dice 4').hp('Ogre')).toBe(100 - (4 + 2 - 2));
  expect(table.play('next dice 4').hp('Ogre')).toBe(96 - (4 - 2));
});

describe('damage types', () => {
  test.each([
    ['resist="fire 3"', 5],
    ['resist="fire half"', 3],
    ['resist="fire all"', 0],
    ['resist="cold 3"', 8],
    ['vulnerable="fire 3"', 11],
    ['vulnerable="fire double"', 18],
  ])('10 fire against %s and mitigation 2 deals %i', (sheet, dealt) => {
    expect(
      skirmish(`set Maren weapon-type=fire\nset Ogre ${sheet}\nattack Maren Ogre dice 2,3,5,4`).hp('Ogre'),
    ).toBe(100 - dealt);
  });

  test('damage of no type is physical', () => {
    expect(skirmish('set Ogre resist="physical 3"\nattack Maren Ogre dice 2,3,5,4').hp('Ogre')).toBe(95);
  });
});

test.each([
  ['weapon=1d8', []],
  ['weapon=1d8,magic armor-rarity=rare', ['Rare armor in yellow', 'Magic weapon in blue']],
  ['weapon=1d8,heirloom', ['Unique heirloom in brown']],
])('the sheet shows the rarity of %s', (gear, expected) => {
  const { game, state } = armed(gear);
  const badges = game.system.presentation
    .describe(state.creatures[0], state.house)
    .flatMap(({ badge }) => badge ?? []);
  expect(badges.map(({ text, colour }) => `${text} in ${colour}`)).toEqual(expected);
});
