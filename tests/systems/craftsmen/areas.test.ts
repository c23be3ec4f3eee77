import { describe, expect, test } from 'vitest';
import { skirmish } from '../../support/scenes';

const spell = (form: string, lines = '') =>
  skirmish(`set Ogre weapon=unarmed\nability Maren Spell ${form}\n${lines}`);

/** The corners and the size of what a shape covers, read off the zone that it leaves. */
function covered(area: string, aim: string, lines = '') {
  const { state } = spell(`area="${area}" zone="difficult terrain"`, `${lines}\nuse Maren Spell ${aim}`);
  const tiles = state.creatures[0].effects[0].zone!.tiles.map(({ x, y }) => `${x},${y}`);
  return `${tiles[0]} to ${tiles.at(-1)}: ${tiles.length}`;
}

describe('shapes', () => {
  test.each([
    ['radius 2', '', '', '3,3 to 7,7: 24'],
    ['radius 1', '', 'place Ogre 9,9\nset Maren size=2', '4,4 to 7,7: 12'],
    ['radius 2', '', 'wall 6,0 6,20', '3,3 to 5,7: 14'],
    ['area 3 within 4', 'at 10,5', '', '9,4 to 11,6: 9'],
    ['area 2 within 4', 'at 9,9', '', '9,9 to 10,10: 4'],
    ['area 3 within 9', 'at 0,0', '', '0,0 to 1,1: 4'],
    ['blast 3 by 2', 'at 8,5', '', '6,4 to 7,6: 6'],
    ['blast 3 by 2', 'at 5,0', '', '4,3 to 6,4: 6'],
    ['blast 3 by 2', 'at 6,6', '', '6,5 to 7,7: 6'],
    ['blast 1 by 4', 'at 0,5', '', '1,5 to 4,5: 4'],
    ['blast 2 by 3', 'at 9,5', 'place Ogre 9,9\nset Maren size=2', '7,5 to 9,6: 6'],
  ])('%s %s after %j covers %s', (area, aim, lines, tiles) => {
    expect(covered(area, aim, lines)).toBe(tiles);
  });

  test('an area is measured to its nearest tile', () => {
    expect(spell('area="area 3 within 4" hit=prone').objection('use Maren Spell at 11,5')).toBe(
      'That area is 5 tiles away, and must be within 4.',
    );
  });

  test.each([
    [1, 2, 'odd'],
    [2, 3, 'even'],
  ])('a creature %i wide cannot blast %i wide', (size, width, parity) => {
    expect(
      spell(`area="blast ${width} by 2" hit=prone`, `set Maren size=${size}`).objection(
        'use Maren Spell at 9,5',
      ),
    ).toContain(`an ${parity} width`);
  });
});

describe('area attacks', () => {
  const CROWD = 'add Imp foes hp=50 armor=D at 7,5\nadd Ally party hp=50 at 6,6';
  const hps = (form: string, rest: string, lines = '') => {
    const table = spell(`area="blast 3 by 2" ${form}`, `${CROWD}\n${lines}\nuse Maren Spell at 7,5 ${rest}`);
    return ['Ogre', 'Imp', 'Ally'].map((name) => table.hp(name));
  };

  test('one roll of each kind serves every foe, and each mitigates for itself', () => {
    expect(hps('hit="1[W] damage"', 'dice 2,3,5,4')).toEqual([92, 43, 50]);
  });

  test('allies are caught only where the ability says so', () => {
    expect(hps('hit="1[W] damage" catches=everyone', 'dice 2,3,5,4')).toEqual([92, 43, 40]);
  });

  test.each([
    ['Ogre', [99, 37, 50]],
    ['Imp', [86, 50, 50]],
  ])('a pair that misses %s is still solid against the other', (missed, left) => {
    const dodge = `ability ${missed} Dodge usage=passive effect="+30 evasion"`;
    expect(hps('hit="1[W] damage" miss="half damage"', 'dice 4,4,2,1', dodge)).toEqual(left);
  });

  test('a stealthed foe is caught', () => {
    expect(hps('hit="1[W] damage"', 'dice 2,3,5,4', 'condition Ogre stealthed')[0]).toBe(92);
  });

  test('all of it is one undo step', () => {
    const table = spell('area="radius 2" usage=daily hit="1[W] damage, push 1, prone"', CROWD);
    const before = table.state;
    expect(table.play('use Maren Spell dice 2,3,5').conditions('Imp')).toEqual(['prone']);
    expect(table.play('undo').state).toEqual(before);
  });
});

describe('zones', () => {
  const fire = () =>
    spell('area="area 3 within 9" zone="2 true fire damage" lasts="for 2 rounds"', 'use Maren Spell at 7,5');

  test('act at the start of each turn inside, until they run out', () => {
    const table = fire();
    expect([1, 2, 3].map(() => table.play('next\nnext').hp('Ogre'))).toEqual([98, 96, 96]);
  });

  test('act once on whoever walks in', () => {
    expect(fire().play('place Ogre 11,5\nnext\nmove Ogre to 7,5').hp('Ogre')).toBe(98);
  });

  test('can be difficult terrain', () => {
    const table = spell('area="area 3 within 9" zone="difficult terrain"', 'use Maren Spell at 7,5\nnext');
    expect(table.objection('shift Ogre to 7,5')).toContain('difficult terrain');
  });

  test('can be ended by hand', () => {
    expect(fire().play('clear Maren Spell\nnext').hp('Ogre')).toBe(100);
  });
});
