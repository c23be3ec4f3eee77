import { expect, test } from 'vitest';
import { tileText } from '#shared/grid/geometry';
import { skirmish } from '../../support/scenes';
import type { Table } from '../../support/table';

const occupied = ({ state }: Table) => state.field?.scenery.map(({ at }) => tileText(at));
const THROW = 'throw Maren heavy bulk=2 at 9,5';

test.each(['dice 2,3,5,4', 'dice 1,1,1'])(
  'with %s, a large object occupies the tiles where it lands',
  (dice) => {
    const table = skirmish(`place Ogre 9,5\n${THROW} ${dice}`);
    expect(occupied(table)).toEqual(['9,5', '10,5', '9,6', '10,6']);
    expect(table.play('next').objection('move Ogre to 9,5')).toContain('thrown object is in the way');
    expect(table.reloaded().state).toEqual(table.state);
  },
);

test('it lands where it catches nobody, though not on a chasm or on other scenery', () => {
  const table = skirmish(`place Ogre 1,1\npaint chasm 10,5\nscenery anvil 9,6\n${THROW} dice 2,3,5,4`);
  expect(occupied(table)).toEqual(['9,6', '9,5', '10,6']);
});

test('a small object leaves nothing, and an amendment moves a large one', () => {
  expect(occupied(skirmish('place Ogre 9,5\nthrow Maren Ogre heavy'))).toEqual([]);
  const table = skirmish(`place Ogre 1,1\n${THROW}`).amend(THROW, 'throw Maren heavy bulk=1 at 8,8');
  expect(occupied(table)).toEqual(['8,8']);
});

const pinned = () => skirmish('place Ogre 9,5\nthrow Maren heavy bulk=3 at 9,5 dice 2,3,5,4\nnext');

test('one who cannot shift clear is reminded on its turn, and can crawl out but not stop on the way', () => {
  const table = pinned();
  expect(table.at('Ogre')).toBe('9,5');
  expect(table.told).toContain('Ogre must get clear of the thrown object');
  expect(table.objection('move Ogre to 10,5')).toContain('cannot end where the thrown object is');
  expect(table.play('move Ogre to 11,5').at('Ogre')).toBe('11,5');
  expect(table.objection('move Ogre to 10,5')).toContain('in the way');
});

test('a foe that plays its own turn gets clear, though it could shoot from where it is', () => {
  const table = pinned().play('set Ogre weapon=1d6,range10\nauto');
  expect(occupied(table)).not.toContain(table.at('Ogre'));
});
