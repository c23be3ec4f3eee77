import { describe, expect, test } from 'vitest';
import type { Table } from '../../support/table';
import { duel, shapeShifter, trackOf } from './scenes';

const bands = (table: Table) =>
  trackOf(table).cells.map(
    ({ label, creatures, current }) => `${label}: ${creatures.length}${current ? ' now' : ''}`,
  );

test('H2: a d20 plus Dexterity is rolled again every round', () => {
  const table = shapeShifter('add Lyra party hp=9 dex=2\nadd Bandit foes hp=9 dex=-1\nstart dice 10,12');
  expect([table.initiatives, table.turn]).toEqual([[12, 11], '1 Lyra']);
  table.play('next\nnext dice 3,20');
  expect([table.initiatives, table.turn, table.report.order]).toEqual([
    [5, 19],
    '2 Bandit',
    ['Bandit', 'Lyra'],
  ]);
});

describe('H1: the bands', () => {
  const called = () =>
    shapeShifter(
      [27, 20, 15, 10, 5, 4, -2].map((total) => `add Guard party hp=9 init=${total}`).join('\n'),
    ).play('start');

  test('an edge goes to the higher band, and the end bands are open', () => {
    expect(bands(called())).toEqual([
      'Initiative: 0',
      '20 and up: 2 now',
      '15–19: 1',
      '10–14: 1',
      '5–9: 1',
      'Under 5: 2',
      'Resolution: 0',
    ]);
  });

  test('the house can send an edge down, and the call moves on with the turn', () => {
    expect(bands(called().play('house edge-goes-up off\nnext')).slice(1, -1)).toEqual([
      '21 and up: 1',
      '16–20: 1 now',
      '11–15: 1',
      '6–10: 1',
      'Under 6: 3',
    ]);
  });

  test('the last turn says that it ends the round', () => {
    const table = duel();
    expect([trackOf(table).onward, trackOf(table.play('next')).onward]).toEqual([undefined, 'End the round']);
  });
});

test('H2: a tie goes to Dexterity, and then to the DM', () => {
  const tied = () =>
    shapeShifter('add Ada party hp=9\nadd Bram party hp=9\nadd Cat foes hp=9 dex=1\ninit everyone 12');
  expect(tied().play('start').report.order).toEqual(['Cat', 'Ada', 'Bram']);
  expect(tied().play('order Bram before Ada\nstart').report.order).toEqual(['Cat', 'Bram', 'Ada']);
  expect(tied().play('house dex-breaks-ties off\nstart').report.order).toEqual(['Ada', 'Bram', 'Cat']);
});

describe('H2: a group', () => {
  const pack = () =>
    shapeShifter(
      'add Lyra party hp=9 dex=1\nadd 2 Wolf foes hp=9 dex=3 group=Pack\nadd Cub foes hp=9 group=pack\nadd Hunter foes hp=9',
    );

  test('shares one die and one modifier, in place of Dexterity', () => {
    const table = pack().play('set "Wolf 2" group-mod=2\nstart dice 5,10,3');
    expect([table.initiatives, table.lastStep.rolls.length]).toEqual([[6, 12, 12, 12, 3], 3]);
  });

  test('can be all the foes, with the house’s modifier', () => {
    const table = pack().play('house foes-together on\nhouse group-modifier -1\nstart dice 5,10');
    expect(table.initiatives).toEqual([6, 9, 9, 9, 9]);
  });

  test('is not parted by a tie', () => {
    expect(pack().play('start dice 9,10,3').report.order).toEqual([
      'Lyra',
      'Wolf 1',
      'Wolf 2',
      'Cub',
      'Hunter',
    ]);
  });

  test('follows a total called out for one member, as does one who joins it', () => {
    expect(pack().play('init Cub 17\nstart dice 5,3\nadd Wolf foes').initiatives).toEqual([
      6, 17, 17, 17, 3, 17,
    ]);
  });
});
