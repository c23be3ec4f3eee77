import { describe, expect, test } from 'vitest';
import { writeUvtt } from '#shared/formats/write-uvtt';
import { tilesOf, tileText } from '#shared/grid/geometry';
import type { Dungeon, Stair } from '#shared/model/dungeon';
import { heroesIn } from '#shared/model/state';
import { blankLevel } from '#shared/prep/dungeon/blank';
import { dug, withRoom } from '#shared/prep/dungeon/digging';
import { renumbered } from '#shared/prep/dungeon/key';
import { withEntrance } from '#shared/prep/dungeon/levels';
import { wayInto } from '#shared/prep/dungeon/way-in';
import { barrow, beforeTheBarrow } from '../../support/barrow';
import { harmfulTrap } from '../../support/traps';

const stair = (id: string, x: number, y: number, way: Stair['way'], to: string | null = null): Stair => ({
  id,
  at: { x, y },
  way,
  facing: 'north',
  to,
});

function withStairs(...stairs: Stair[]): Dungeon {
  const dungeon = barrow();
  dungeon.levels[0].stairs = stairs;
  return dungeon;
}

const arrivalIn = (dungeon: Dungeon) =>
  beforeTheBarrow('freeform', 1, dungeon).table.play('enter').at('Maren');

describe('the party comes in', () => {
  const deeper = stair('deeper', 2, 14, 'down');
  const front = stair('front', 1, 3, 'up');
  const back = stair('back', 18, 12, 'up');

  test.each([
    ['by stairs up, and not by stairs down that lead nowhere yet', [deeper, front], '1,3'],
    ['by the stairs nearest to the first room', [back, front], '1,3'],
    ['in the first room, where all stairs go down', [deeper], '3,3'],
    ['at the foot of a tower', [stair('climb', 18, 12, 'up', 'up'), stair('gate', 1, 1, 'down')], '1,1'],
  ])('%s, in whichever order they were drawn', (_name, stairs, at) => {
    expect(arrivalIn(withStairs(...stairs))).toBe(at);
    expect(arrivalIn(withStairs(...stairs.toReversed()))).toBe(at);
  });

  test('by the stairs that the DM chose last', () => {
    const dungeon = withStairs(front, back, deeper);
    dungeon.levels[0] = withEntrance(withEntrance(dungeon.levels[0], 'back'), 'deeper');
    expect(arrivalIn(dungeon)).toBe('2,14');
  });

  test('to a lower level by the stairs from above', () => {
    const dungeon = barrow();
    dungeon.levels[1].stairs.unshift(stair('undrawn', 6, 6, 'down'));
    expect(tileText(wayInto(dungeon.levels[1], dungeon)!)).toBe('3,3');
  });
});

describe('in a passage too short for the party', () => {
  const hall = withRoom(blankLevel('only', 'Only'), { x: 6, y: 1, w: 3, h: 3 }, 'hall', 1);
  const level = {
    ...dug(hall, tilesOf({ x: 1, y: 2, w: 5, h: 1 }), 'built'),
    stairs: [stair('in', 1, 2, 'up')],
  };
  const pit = {
    id: 'pit',
    rect: { x: 3, y: 2, w: 1, h: 1 },
    on: null,
    ...harmfulTrap({ name: 'Pit' }, '3'),
  };
  const door = { id: 'door', segment: [3, 2, 3, 3] as [number, number, number, number], open: false };

  test.each([
    ['an armed pit', { ...level, traps: [pit] }],
    ['a shut door', { ...level, field: { ...level.field, doors: [door] } }],
  ])('nobody is put beyond %s', (_name, only) => {
    const { table } = beforeTheBarrow('freeform', 1, { name: 'Adit', notes: '', levels: [only] });
    const places = () => heroesIn(table.state).map(({ at }) => tileText(at!));
    table.play('enter');
    expect(places()).toEqual(['1,2', '2,2', '1,2']);
    table.play(`${only.traps.length > 0 ? 'trap remove 3,2' : 'open 2,2'}\nmarch to 7,2`);
    expect(places()).toEqual(['7,2', '6,2', '5,2']);
  });
});

test('a room that takes the number of one on another level gives it its own', () => {
  const dungeon = barrow();
  const { levels } = renumbered(dungeon, dungeon.levels[1].rooms[0], 4);
  expect(levels.map(({ rooms }) => rooms.map(({ number }) => number))).toEqual([[1, 2, 3, 6, 5], [4]]);
});

test('an open door is exported as a portal that other tables can open', () => {
  const [level] = barrow().levels;
  level.field.doors[0].open = true;
  const { portals } = JSON.parse(writeUvtt(level, '', 70)) as { portals: { closed: boolean }[] };
  expect(portals.map(({ closed }) => closed)).toEqual([true, true, true, true]);
});
