import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { dungeonSchema } from '#shared/model/dungeon';
import { importOf, watabou } from '../../support/map-files';
import { reachable } from '../../support/walking';

test('negative cells are moved, a rotunda is round, and water is clipped to the floor', () => {
  const { level, dungeon, summary } = importOf(watabou());
  expect(level.field.ground).toEqual([
    '##...######',
    '#.....#...#',
    '........~..',
    '#.....#.~.#',
    '##...######',
  ]);
  expect(level.stairs).toMatchObject([
    { at: { x: 10, y: 2 }, way: 'up', facing: 'east' },
    { at: { x: 0, y: 2 }, way: 'down', facing: 'west' },
  ]);
  expect(summary).toMatchObject({ format: 'watabou', width: 11, height: 5, floorTiles: 33, rooms: 2 });
  expect(summary.warnings).toEqual(['2 cells of water lie off the floor, and were skipped.']);
  expect(dungeonSchema.safeParse(dungeon).error).toBeUndefined();
});

test.each([
  [0, null],
  [1, {}],
  [2, null],
  [4, { portcullis: true }],
  [5, {}],
  [6, { secret: true }],
  [7, {}],
  [9, null],
  [42, null],
])('a door of type %i', (type, door) => {
  const { level, summary } = importOf(watabou(type));
  const { field, stairs } = level;
  expect(field.doors).toMatchObject(door ? [{ ...door, open: false, segment: [7, 2, 7, 3] }] : []);
  expect(summary.secretDoors).toBe(type === 6 ? 1 : 0);
  expect(reachable(field, stairs[0].at, () => false).size).toBe(door ? 10 : 33);
  expect(reachable(field, stairs[0].at).size).toBe(33);
});

test('a note goes to the room that it lies in, under its own number, for the DM and as plain text', () => {
  const { level, dungeon } = importOf(watabou());
  const shown = (text: string) => new MarkdownIt().render(text);
  expect(level.rooms).toMatchObject([
    { number: 1, name: 'Round room', readAloud: '' },
    { number: 2, notes: '' },
  ]);
  expect(shown(level.rooms[0].notes)).toBe(
    '<p>1. A needle_trap_ guards the `urn`.</p>\n<p>This is the final room.</p>\n',
  );
  expect(shown(dungeon.notes)).toBe('<p># 1 on the *list* of &lt;b&gt;lost&lt;/b&gt; places.</p>\n');
});

test('overlapping rectangles are one floor, with walls only round the outside', () => {
  const rects = [
    { x: 0, y: 0, w: 3, h: 2 },
    { x: 2, y: 0, w: 3, h: 2 },
  ];
  expect(importOf({ rects }).summary).toMatchObject({ floorTiles: 10, wallSegments: 4 });
});
