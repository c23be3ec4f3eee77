import { describe, expect, test } from 'vitest';
import { tilesIn, type Shape } from '#shared/grid/areas';
import { squareAt } from '#shared/grid/geometry';
import { ILSE, slots, thrown, withSpells } from './magic-spells';

const field = (lines: string, edition = '2014') =>
  withSpells(`field 24x16\n${ILSE} at 2,5\n${lines}`, edition);
const brute = (name: string, at: string, more = '') => `add ${name} foes hp=90 init=10 ${more} at ${at}`;

describe('areas', () => {
  test.each<[string, Shape, number]>([
    ['a 20-foot sphere', { kind: 'circle', size: 4, within: 30 }, 49],
    ['a 15-foot cone', { kind: 'cone', length: 3 }, 7],
    ['a 15-foot cube from its caster', { kind: 'blast', width: 3, length: 3 }, 9],
    ['a 30-foot line', { kind: 'line', length: 6, width: 1 }, 6],
    ['a 15-foot emanation', { kind: 'radius', size: 3 }, 48],
  ])('%s takes the tiles whose centres it covers, and not its maker’s', (_name, shape, count) => {
    const tiles = tilesIn(field('').state.field!, shape, squareAt({ x: 5, y: 8 }), { x: 14, y: 8 });
    expect(tiles).toHaveLength(count);
    expect(tiles).not.toContainEqual({ x: 5, y: 8 });
  });

  test('a sphere reaches 20 feet, and stops at a wall', () => {
    const played = field(
      `${brute('Near', '16,5')}\n${brute('Far', '17,5')}\n${brute('Safe', '12,8')}\nwall 10,7 to 15,7\ncast Ilse Great Blaze at 12,5`,
    );
    expect(played.names.filter((name) => played.combatant(name).hp < played.combatant(name).maxHp)).toEqual([
      'Near',
    ]);
  });

  test('named targets aim it so as to spare the others', () => {
    const played = field(
      `${brute('Gog', '10,5')}\n${brute('Mog', '16,5')}\nadd Odo party hp=9 at 13,8\ncast Ilse Great Blaze Mog Gog dice 20,1,3,3,3,3,3,3,3,3`,
    );
    expect({ gog: played.hp('Gog'), mog: played.hp('Mog'), odo: played.hp('Odo') }).toEqual({
      gog: 66,
      mog: 78,
      odo: 9,
    });
  });

  test('it says so where they cannot all be caught', () => {
    const played = field(`${brute('Gog', '4,5')}\n${brute('Mog', '0,5')}`);
    expect(played.objection('cast Ilse Fan Gog Mog')).toMatch(
      /^Fan cannot catch Gog and Mog from where Ilse is: at best it misses/,
    );
  });
});

describe('zones', () => {
  test('one acts as a creature enters, once a turn, and as its turn starts, at the level of its slot', () => {
    const played = field(
      `${brute('Gog', '6,5')}\nstart\ncast Ilse Wardens slot=4\nnext\nmove Gog to 5,5 dice 1,2,2,2,2`,
    );
    expect(played.hp('Gog')).toBe(82);
    expect(played.conditions('Gog')).toEqual(['half speed']);
    expect(played.play('overrule move Gog to 6,5').conditions('Gog')).toEqual([]);
    expect(thrown(played.play('overrule move Gog to 5,5'))).toBe('');
    expect(played.play('next\nnext dice 20,2,2,2,2').hp('Gog')).toBe(78);
    expect(played.play('stop-concentrating Ilse').conditions('Gog')).toEqual([]);
  });

  test.each([
    ['2014', 90],
    ['2024', 84],
  ])('in %s one that follows its maker onto a creature leaves it %i HP', (edition, hp) => {
    const played = field(`${brute('Gog', '8,5')}\nstart\ncast Ilse Wardens`, edition);
    played.play(`move Ilse to 5,5 ${edition === '2024' ? 'dice 1,2,2,2' : ''}`);
    expect(played.hp('Gog')).toBe(hp);
    expect(played.conditions('Gog')).toEqual(['half speed']);
    expect(played.play('place Ilse 1,1').conditions('Gog')).toEqual([]);
  });

  test('one is moved for no slot, and keeps her concentration', () => {
    const played = field(`${brute('Gog', '12,5')}\nstart\ncast Ilse Pale Light at 8,5 slot=3\nnext\nnext`);
    played.play('cast Ilse Pale Light at 12,5\nnext dice 1,2,2,2');
    expect(played.hp('Gog')).toBe(84);
    expect(slots(played)).toBe('4,3,1,1,1');
    expect(played.state.creatures[0].effects.map(({ name }) => name)).toEqual([
      'concentrating',
      'Pale Light',
    ]);
  });

  test('one hurts for each tile', () => {
    const played = field(
      `${brute('Gog', '12,5')}\nstart\ncast Ilse Thorns at 8,5\nnext\nmove Gog to 11,5 10,5 9,5 8,5`,
    );
    expect(thrown(played)).toBe('4,4,4,4,4,4');
  });

  test('one acts as a turn ends, and a creature that leaves it is still prone', () => {
    const played = field(`${brute('Gog', '8,5')}\nstart\ncast Ilse Slick at 8,5\nnext`);
    expect(played.conditions('Gog')).toEqual([]);
    expect(played.play('next dice 1\nplace Gog 14,5').conditions('Gog')).toEqual(['prone']);
  });

  test('what one holds ends when its bearer is taken out', () => {
    const played = field(`${brute('Gog', '8,5')}\nstart\ncast Ilse Strands at 8,5\nnext dice 1`);
    expect(played.conditions('Gog')).toEqual(['restrained']);
    expect(played.play('place Gog 14,5').conditions('Gog')).toEqual([]);
  });

  test('one with no save gives its condition at once, to those who meet its proviso', () => {
    const played = field(
      `${brute('Gog', '8,5')}\n${brute('Husk', '9,5', 'type=undead')}\ncast Ilse Mist at 8,5`,
    );
    expect({ gog: played.conditions('Gog'), husk: played.conditions('Husk') }).toEqual({
      gog: ['blinded'],
      husk: [],
    });
  });

  test('with no map, those who are named are inside', () => {
    const played = withSpells(`${ILSE}\nadd Gog foes hp=90 init=10\nadd Mog foes hp=90 init=5\nstart`);
    played.play('cast Ilse Wardens Gog\nnext dice 1,2,2,2\nnext');
    expect({ gog: played.hp('Gog'), mog: played.hp('Mog') }).toEqual({ gog: 84, mog: 90 });
  });
});
