import { describe, expect, test } from 'vitest';
import { MOST_CREATURES } from '#shared/features/roster/roster';
import { lettersFor } from '../../../src-renderer/screens/table/controls/letters';
import { clearSpot } from '../../../src-renderer/screens/table/field/clear-spot';
import { coveredAmong, plateFor } from '../../../src-renderer/screens/table/field/token-labels';
import { freeform } from '../../support/table';

describe('the keys that pick a target', () => {
  const { creatures } = freeform(`add Zed party hp=9\nadd ${MOST_CREATURES - 1} Goblin foes hp=9`).state;

  test('are initials where there are few', () => {
    expect([...lettersFor(creatures.slice(0, 4)).values()]).toEqual(['Z', 'G', 'I', 'J']);
    expect([...lettersFor(creatures.slice(0, 21)).values()].join('')).toHaveLength(21);
  });

  test.each([22, 41, 42, 60, MOST_CREATURES])('reach all of %i, and none begins another', (count) => {
    const labels = [...lettersFor(creatures.slice(0, count)).values()];
    expect(labels).toHaveLength(count);
    for (const label of labels) expect(labels.filter((other) => other.startsWith(label))).toEqual([label]);
  });

  test('are single for the party and those near it', () => {
    const { creatures } = freeform(
      'field 30x9\nadd 30 Goblin foes hp=9 at 26,4\nadd Orc foes hp=9 at 2,4\nadd Zed party hp=9 at 1,4',
    ).state;
    expect(creatures.slice(-2).map(({ id }) => lettersFor(creatures).get(id)!.length)).toEqual([1, 1]);
  });
});

test('a plate drops detail as its square shrinks, and the key last', () => {
  expect([60, 26, 16, 8].map((width) => plateFor(width, 12, 'Skel 2', 'G', '65%')?.text)).toEqual([
    '65%',
    '65',
    '',
    undefined,
  ]);
  expect([60, 21, 15].map((width) => plateFor(width, 12, 'Ghoul 2')?.text)).toEqual(['Ghoul 2', 'Gho2', '2']);
});

test('of two on a tile, the dead one shows no label', () => {
  const { creatures } = freeform('field 9x9\nadd 2 Orc foes hp=9\nset "Orc 1" state=dead').state;
  const stacked = creatures.map((each) => ({ ...each, at: { x: 1, y: 1 } }));
  expect([...coveredAmong(stacked, null)]).toEqual([creatures[0]!.id]);
});

test('a label moves to the nearest spot that hides no token', () => {
  const view = { width: 300, height: 200 };
  const wanted = { x: 100, y: 150, w: 80, h: 20 };
  expect(clearSpot(wanted, [], view)).toEqual({ x: 100, y: 150 });
  expect(clearSpot(wanted, [{ x: 50, y: 140, w: 200, h: 60 }], view)).toMatchObject({ x: 100, y: 117 });
  expect(clearSpot(wanted, [{ x: 0, y: 0, w: 300, h: 200 }], view)).toBeUndefined();
});
