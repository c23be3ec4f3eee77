import { expect, test } from 'vitest';
import { dungeonSchema } from '#shared/model/dungeon';
import { importOf, png, points, UVTT } from '../../support/map-files';
import { reachable } from '../../support/walking';

const CORNER = { x: 0, y: 0 };

test('a cropped export is moved by its origin, and what lies outside is reported', () => {
  const { summary, level, dungeon, asks } = importOf(UVTT);
  expect(summary).toEqual({
    format: 'uvtt',
    width: 9,
    height: 3,
    floorTiles: 27,
    rooms: 0,
    doors: 2,
    secretDoors: 0,
    wallSegments: 4,
    warnings: [
      '2 of 7 wall segments lie outside the picture, and were skipped.',
      '1 of 3 portals lies outside the picture or has no width, and was skipped.',
      '1 of 2 lights lies outside the picture, and was skipped.',
      '1 wall segment has no length on the map or repeats another, and was skipped.',
    ],
  });
  expect(level.field.walls[0]).toEqual([3, 0, 3, 1]);
  expect(level).toMatchObject({
    lights: [{ x: 1.5, y: 1.5, range: 3 }],
    dark: [],
    underlay: { x: 0, y: 0, w: 9, h: 3 },
  });
  expect(asks).toEqual(['windows', 'uncropped']);
  expect(dungeonSchema.safeParse(dungeon).error).toBeUndefined();
});

test('uncropped, the map grows to hold it all, and the picture keeps its place', () => {
  const { summary, level } = importOf(UVTT, { uncropped: true });
  expect(summary).toMatchObject({ width: 24, height: 7, doors: 3, wallSegments: 6 });
  expect(level.underlay).toMatchObject({ x: 0, y: 2, w: 9, h: 3 });
});

test('a shut door bars the way, and a portal that is not closed is an open door or a window', () => {
  const reach = (windows: boolean, from = CORNER) =>
    reachable(importOf(UVTT, { windows }).level.field, from, ({ open }) => open).size;
  expect(reach(false)).toBe(9);
  expect(reach(false, { x: 4, y: 0 })).toBe(18);
  expect(reach(true, { x: 4, y: 0 })).toBe(9);
  expect(importOf(UVTT, { windows: true }).level.field.doors[1]).toMatchObject({
    portcullis: true,
    open: false,
  });
  expect(reachable(importOf(UVTT).level.field, CORNER).size).toBe(27);
});

const plain = (more: object) => ({
  format: '0.2',
  resolution: { map_size: { x: 6, y: 4 } },
  line_of_sight: [],
  ...more,
});

test('a passage drawn on half squares can be walked, and not left', () => {
  const { level } = importOf(plain({ line_of_sight: ['0,0.5 6,0.5', '0,1.5 6,1.5'].map(points) }));
  expect(reachable(level.field, { x: 0, y: 1 }).size).toBe(6);
});

test('a door that no step passes through is reported', () => {
  const line_of_sight = ['3,0 3,1.1', '3,1.4 3,4'].map(points);
  const { warnings } = importOf(plain({ line_of_sight, portals: [{ bounds: points('3,1.1 3,1.4') }] }));
  expect(warnings.at(-1)).toContain('1 door lies so far off the grid');
});

test('a fractional origin moves the picture, and walls stay on the grid', () => {
  const resolution = { ...UVTT.resolution, map_origin: { x: 10.5, y: 20 } };
  const { level } = importOf({ ...UVTT, resolution });
  expect(level).toMatchObject({ field: { width: 10 }, underlay: { x: 0.5, w: 9 } });
  expect(level.field.doors[0].segment).toEqual([3, 1, 3, 2]);
});

test('the outlines of objects are walls', () => {
  const { level } = importOf(plain({ objects_line_of_sight: [points('1,1 2,1 2,2 1,2 1,1')] }));
  expect(reachable(level.field, CORNER).size).toBe(23);
});

test.each([
  [{ image: undefined }, 'The file holds no picture.'],
  [{ image: '***' }, 'The picture is not in base64.'],
  [{ image: UVTT.image.slice(0, 60) }, 'The PNG picture is cut short'],
  [{ image: png(50, 30).toString('base64') }, 'may be incomplete'],
  [{ format: '7' }, 'Its format, “7”, is not one that Retcon knows.'],
  [{ environment: { ambient_light: 'ff202030' } }, 'ambient light is dim'],
])('it warns and carries on: %#', (change, warning) => {
  const { summary, level } = importOf({ ...UVTT, ...change });
  expect(summary.warnings.join(' ')).toContain(warning);
  expect([summary.doors, level.dark]).toEqual([2, []]);
});

test('portals that lie on one another come in as one door, whichever way they were drawn', () => {
  const portal = (closed: boolean, ...ends: [x: number, y: number][]) => ({
    bounds: ends.map(([x, y]) => ({ x, y })),
    closed,
  });
  const { level, summary } = importOf({
    format: 0.3,
    resolution: { map_origin: CORNER, map_size: { x: 5, y: 4 } },
    portals: [
      portal(false, [2, 0], [2, 1]),
      portal(true, [2, 1], [2, 0]),
      portal(true, [2.01, 0], [1.99, 1]),
      portal(true, [2, 1], [2, 2]),
    ],
  });
  expect(level.field.doors).toMatchObject([
    { segment: [2, 1, 2, 0], open: false },
    { segment: [2, 1, 2, 2], open: false },
  ]);
  expect(summary.warnings).toContain('2 portals lie on top of another, and were skipped.');
});
