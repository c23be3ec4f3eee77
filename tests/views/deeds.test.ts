import { expect, test } from 'vitest';
import { craftsmen, freeform } from '../support/table';

const melee = (ogre = '') =>
  craftsmen(`field 9x9
    add Maren party str=4 con=4 init=9 at 4,5
    add Ogre foes str=5 con=6 weapon=1d6 init=5 ${ogre} at 5,5
    start`);
const FLEE = 'move Maren to 2,5 answers attack dice 2,3,5,4';

test('players are told who makes an attack of opportunity, before its verdict', () =>
  expect(melee().play(FLEE).playersLog.join(' ')).toMatch(/Ogre: Attack of opportunity\W+Hit on Maren/));

test('a hidden creature’s is not named', () => {
  const table = melee('hidden=on').play(FLEE);
  expect(table.told).toContain('Ogre takes an attack of opportunity');
  expect(table.playersLog.join(' ')).not.toMatch(/Ogre|opportunity/);
});

test.each([
  ['name="Chandelier swing"', 'Maren: Chandelier swing on Ogre'],
  ['', 'Maren: Improvise on Ogre'],
])('a stunt goes by its name: %s', (name, line) =>
  expect(melee().play(`improvise Maren Ogre ${name} hit=prone outcome=hit`).playersLog.join(' ')).toContain(
    line,
  ),
);

test('a reaction is named', () => {
  const table = freeform(`add Ada party hp=20 damage=3 init=9
    add Imp foes hp=20 init=5
    ability Imp Scorch trigger=is-hit effect="4 fire damage"
    start
    attack Ada Imp dice 18 answers use`);
  expect(table.playersLog.join(' ')).toMatch(/Imp: Scorch\W+Ada takes 4/);
});
