import { describe, expect, test } from 'vitest';
import { skirmish } from '../../support/scenes';
import { craftsmen } from '../../support/table';

const open = (lines = '') => skirmish(`place Ogre 19,19\n${lines}`);

describe('moving', () => {
  test('covers the speed, and a diagonal costs 1', () => {
    expect(open('move Maren to 11,11').report.actionsLeft).toEqual(['standard', 'minor']);
    expect(open().objection('move Maren to 12,5')).toBe('That takes 7 tiles of movement, and Maren has 6.');
  });

  test('goes through allies but not foes, and ends on neither', () => {
    const corridor = 'wall 0,5 20,5\nwall 0,6 20,6';
    const table = open(`${corridor}\nadd Ally party at 6,5\nadd Imp foes at 4,5`);
    expect(table.objection('move Maren to 3,5')).toBe('Imp is in the way.');
    expect(table.objection('move Maren to 6,5')).toBe('A move cannot end where Ally is.');
    expect(table.play('move Maren to 7,5').told).toEqual(['Maren moves 2 tiles']);
  });

  test('the dead take up no room', () => {
    expect(skirmish('damage Ogre 100\nmove Maren to 6,5').at('Maren')).toBe('6,5');
  });

  test.each(['difficult', 'water'])('crossing one %s tile costs one more', (ground) => {
    expect(open(`paint ${ground} 6,0 to 6,19\nmove Maren to 7,5`).logEntries[0].aside).toBe('3 of 6');
  });

  test('the slowed go half as far, rounded down', () => {
    expect(open('set Maren speed=7\ncondition Maren slowed').objection('move Maren to 9,5')).toContain(
      'has 3',
    );
  });

  test('the DM can overrule a wall', () => {
    const table = open('wall 6,0 6,20\noverrule move Maren to 7,5');
    expect([table.at('Maren'), table.overruled.length]).toEqual(['7,5', 1]);
  });
});

describe('shifting', () => {
  test('is one tile for a move action, and provokes nobody', () => {
    const table = skirmish('shift Maren to 4,5');
    expect([table.answers, table.report.actionsLeft]).toEqual([[], ['standard', 'minor']]);
    expect(skirmish().objection('shift Maren to 3,5')).toContain('Maren has 1');
  });

  test('goes into difficult terrain but not out', () => {
    const table = skirmish('paint difficult 4,5\nshift Maren to 4,5');
    expect(table.objection('shift Maren to 3,5')).toBe('Maren cannot shift out of difficult terrain.');
  });

  test('is barred to the slowed', () => {
    expect(skirmish('condition Maren slowed').objection('shift Maren to 4,5')).toContain('slowed');
  });
});

describe('forced movement', () => {
  const forcing = (lines: string, effect: string) =>
    skirmish(`${lines}\nability Maren Force range=9 effect="${effect}"\nuse Maren Force Ogre`);

  test.each([
    ['', '9,5'],
    ['paint difficult 6,5 to 9,5', '9,5'],
    ['wall 8,0 8,20', '7,5'],
    ['add Imp foes at 8,5', '7,5'],
    ['paint chasm 7,5', '6,5'],
    ['height 2 8,5', '7,5'],
    ['place Ogre 6,6', '9,9'],
  ])('a push of 3 after %j ends at %s, and provokes nobody', (lines, at) => {
    const table = forcing(lines, 'push 3');
    expect([table.at('Ogre'), table.answers]).toEqual([at, []]);
  });

  test('a pull ends beside the puller, from any angle', () => {
    expect(forcing('place Ogre 10,7', 'pull 9').at('Ogre')).toBe('6,5');
  });

  test('without a table the DM is asked what a fall costs, and a jump down is a fall too', () => {
    const table = craftsmen('field 8x8\nadd Ada party hp=20 at 1,1\nheight 3 0,0 to 1,7\nstart');
    expect(table.objection('move Ada to 2,1')).toBe('A ledge is in the way.');
    expect(table.play('overrule move Ada to 2,1 answers 2d6 dice 3,4').told).toEqual([
      'Ada moves 1 tile',
      'Ada falls 15 feet, for 7',
    ]);
    expect(table.hp('Ada')).toBe(13);
  });

  test('a push over a ledge is a fall', () => {
    expect(forcing('house fall-table 10: 3, 20: 9\nheight 4 5,5 to 6,5', 'push 1').hp('Ogre')).toBe(91);
  });
});
