import { describe, expect, test } from 'vitest';
import { duel, field } from './scenes';

describe('movement', () => {
  test.each([
    ['crawl', 1],
    ['sneak', 2],
    ['cautious', 3],
    ['walk', 4],
    ['brisk', 6],
    ['quickmarch', 10],
    ['jog', 13],
    ['run', 21],
    ['sprint', 26],
  ])('a %s is %i points', (pace, points) => {
    const table = field('29,0');
    expect(table.objection(`move Ada pace=${pace} to ${3 + points},5`)).toContain(`Ada has ${points}`);
    expect(table.play(`move Ada pace=${pace} to ${2 + points},5`).logEntries[0].aside).toMatch(
      new RegExp(`^${points} points?, ${points * 5} ft`),
    );
  });

  test('a diagonal is 1.5, half points count, and the allowance is never passed', () => {
    expect(field('29,0').play('move Ada to 3,4\nmove Ada pace=walk to 5,3').logEntries[0].aside).toBe(
      '2.5 points, 12.5 ft',
    );
    expect(field('29,0').objection('move Ada pace=walk to 5,2')).toContain('4.5');
  });

  test('rough ground and height cost more, and a race can be slower', () => {
    const cost = (before: string) => field('29,0', '', before).play('move Ada to 3,5').logEntries[0].aside;
    expect(
      ['paint difficult 3,5', 'paint water 3,5\nhouse rough-ground 3', 'height 1 3,5'].map(cost),
    ).toEqual(['2 points, 10 ft', '3 points, 15 ft', '2 points, 10 ft']);
    expect(field('29,0', 'speed=75').objection('move Ada pace=walk to 6,5')).toContain('Ada has 3');
  });

  test('an attack goes with 20 ft, and a parry with a brisk walk', () => {
    expect(field('7,5').play('move Ada to 6,5').attempt('attack Ada Ogre')).toBeNull();
    expect(field('20,5', 'spare=short-bow').play('move Ada to 7,5').objection('draw Ada')).toBe(
      'Ada has moved 5 points, and drawing a weapon allows 4.',
    );
    expect(field('20,5').play('move Ada to 8,5').attempt('parry Ada')).toBeNull();
    expect(field('20,5').play('move Ada to 9,5').objection('parry Ada')).toBe(
      'Ada has moved 7 points, and a parry allows 6.',
    );
    expect(field('9,5').objection('move Ada to 8,5')).toContain('takes a move to engage');
    expect(duel().play('move Ada pace=jog').objection('attack Ada Ogre')).toContain('moved 13 points');
  });
});

describe('engagement', () => {
  test('on a field it is standing side by side, and a combat move cannot end it', () => {
    const table = field('3,5');
    expect(table.combatant('Ogre').standing).toEqual(['Engaged: Ada']);
    expect(table.objection('move Ada to 1,5')).toContain('cannot break off from Ogre');
    expect(table.play('move Ada to 3,4\ndamage Ogre 100').combatant('Ada').standing).toEqual([]);
    expect(field('3,5', '', 'wall 3,0 3,12').combatant('Ada').standing).toEqual([]);
  });

  test('without one it lasts from a melee attack until one gets away', () => {
    const table = duel().play('attack Ada Ogre dice 2\nnext');
    expect(table.combatant('Ogre').standing).toEqual(['Engaged: Ada']);
    expect(table.play('flee Ogre\nnext\nnext dice 5,5').combatant('Ada').standing).toEqual([]);
  });

  test('pressing and backing move both, if the other goes along', () => {
    const places = (line: string) => ['Ada', 'Ogre'].map((name) => field('3,5').play(line).at(name));
    expect(places('press Ada Ogre tiles=2')).toEqual(['4,5', '5,5']);
    expect(places('back Ada Ogre tiles=3')).toEqual(['0,5', '1,5']);
    expect(places('back Ada Ogre answers no')).toEqual(['2,5', '3,5']);
    expect(field('3,5').objection('press Ada Ogre tiles=5')).toContain('4 points of a combat move');
  });
});
