import { describe, expect, test } from 'vitest';
import { freeform } from '../../support/table';

const STATS = `game blank
  stat might default=2
  stat weapon kind=choice choices="knife=1d4, sword=1d8" default=knife
  stat motto kind=text
  stat talents kind=list
  counter stress max=6
  define figure load formula=might*2`;

describe('a formula that could fail is refused with its cause', () => {
  const table = freeform(STATS);
  test.each([
    [
      'define figure carry formula=migth*2',
      'There is no stat, figure or counter called “migth”. Did you mean might?',
    ],
    ['define figure load formula=load+1', 'This goes in a circle: load, which needs load.'],
    ['define figure carry formula=10/0', 'This divides by zero.'],
    ['define figure carry formula=10/(2-2)', 'This divides by zero.'],
    [
      'define figure carry formula=10/might',
      'This divides by zero whenever might is 0. Divide by max(1, might).',
    ],
    ['define figure carry formula=10/(might+1)', 'This can divide by zero, depending on might.'],
    [
      'define figure carry formula=(weapon)d6',
      'The count, size and options of dice are numbers, and weapon holds dice.',
    ],
    ['define figure carry formula=motto', 'motto is text, and has no value.'],
    ['define figure carry formula="has(weapon, axe)"', 'weapon is knife or sword, and never “axe”.'],
    ['define figure carry formula=target.might', 'There is no target here'],
    ['define figure carry formula=margin', '“margin” has no value here.'],
    ['define health max=1d6+might', 'A plain number is needed here, and this has dice in it.'],
    ['define health max=10-stress', 'This cannot go by stress, which changes in play.'],
    ['stat hp', 'Its name and its maximum are under Health.'],
    ['stat "Hit Protection"', 'A name is one word, such as hit_protection.'],
    ['stat d6', '“d6” would be read as a die.'],
    ['stat constructor', '“constructor” means something else in Retcon.'],
    ['stat load', 'Something else is called “load” already.'],
    ['stat weapon default=axe', 'Weapon is knife or sword, not “axe”.'],
    [
      'stat might remove',
      'Derived figures, load, Formula: There is no stat, figure or counter called “might”.',
    ],
  ])('%s', (line, reason) => expect(table.refusal(line)).toContain(reason));

  test('a longer circle is spelt out', () =>
    expect(
      freeform(`${STATS}\ndefine figure carry formula=load+1`).refusal('define figure load formula=carry'),
    ).toContain('This goes in a circle: load, which needs carry, which needs load.'));
});

test('figures follow choices, lists and modifiers', () => {
  const table = freeform(`${STATS}
    define figure blow formula="weapon+load/max(1, talents)+has(talents, iron will)"
    add Ada party hp=9 might=3 weapon=sword talents="Iron Will, tough"`);
  expect(table.sheet('Ada')).toMatchObject({ Load: '6', Blow: '1d8+4', Weapon: 'Sword' });
  table.play('ability Ada Giant passive effect="+2 might"');
  expect(table.sheet('Ada')).toMatchObject({ Might: '5', Load: '10', Blow: '1d8+6' });
});

test('figures that each name the last twice are worked out at once', () => {
  const chain = Array.from(
    { length: 25 },
    (_, nth) => `define figure f${nth + 1}x formula="max(f${nth}x, f${nth}x+1)"`,
  );
  const table = freeform(`game blank\nstat f0x default=1\n${chain.join('\n')}\nadd Ada party hp=9`);
  expect(table.sheet('Ada').F25x).toBe('26');
});

describe('a change in mid-campaign', () => {
  const campaign = () => freeform(`${STATS}\nadd Ada party hp=9 might=4\nroll Ada 1d6+load dice 1`);

  test('a renamed stat keeps its values, its formulas follow, and its old name still works', () => {
    const table = campaign().play('stat might name=brawn\nadd Bo party hp=9 might=1');
    expect([
      table.sheet('Ada').Brawn,
      table.sheet('Bo').Load,
      table.state.definition?.figures[0].formula,
    ]).toEqual(['4', '2', 'brawn*2']);
    expect(table.refusal('stat might')).toContain('“might” was the name of brawn');
  });

  test('a removed stat comes back with its values', () => {
    const table = campaign().play('define figure load remove\nstat might remove');
    expect(table.sheet('Ada')).not.toHaveProperty('Might');
    expect(table.play('set Ada hp=3\nstat might').sheet('Ada').Might).toBe('4');
  });

  test('a value outlasts a change of kind that it does not fit', () => {
    const table = campaign().play('set Ada weapon=sword\nstat weapon kind=number default=1');
    expect(table.sheet('Ada').Weapon).toBe('1');
    expect(
      table.play('stat weapon kind=choice choices="knife, sword" default=knife').sheet('Ada').Weapon,
    ).toBe('Sword');
  });

  test('it leaves the past alone, undoes, and is the same after a reload', () => {
    const table = campaign();
    const before = table.state;
    table.play('define figure load formula=might*10');
    expect([table.total, table.sheet('Ada').Load, table.reloaded().sheet('Ada').Load]).toEqual([
      9,
      '40',
      '40',
    ]);
    expect([table.play('undo').state, table.sheet('Ada').Load]).toEqual([before, '8']);
  });

  test('the four settings of a campaign carry over into its definition, and can still be typed', () => {
    const table = freeform(
      'house check-dice 2d6\nstat might\nhouse initiative 1d10\nadd Ada party hp=9 attack=+1',
    );
    expect(table.sheet('Ada')).toMatchObject({ Attack: '2d6+1', Initiative: '1d10' });
  });
});
