import { describe, expect, test } from 'vitest';
import { groundAt } from '#shared/grid/battlefield';
import { tileText } from '#shared/grid/geometry';
import { dungeonSchema } from '#shared/model/dungeon';
import { donjon, donjonCells, importOf } from '../../support/map-files';
import { reachable } from '../../support/walking';

describe.each([0, 4])('with a bleed of %i', (bleed) => {
  const { level, dungeon, summary } = importOf(donjon(bleed));
  const { field, stairs, rooms } = level;
  const tile = (x: number, y: number) => ({ x: x + 2 * bleed, y: y + 2 * bleed });

  test('a cell is 2x2 tiles, an arch is no door, and a door listed twice is one', () => {
    const size = { width: 22 + 4 * bleed, height: 18 + 4 * bleed };
    expect(summary).toMatchObject({ format: 'donjon', ...size, rooms: 2, doors: 3, secretDoors: 1 });
    expect(
      field.doors.map(({ locked, secret, portcullis, note }) => ({ locked, secret, portcullis, note })),
    ).toEqual([
      { locked: true, secret: true, note: 'Secret Locked Iron Door. Behind a mirror' },
      { note: 'Trapped and Unlocked Door. Trap: Blade: 2d6' },
      { portcullis: true },
    ]);
    expect(dungeonSchema.safeParse(dungeon).error).toBeUndefined();
  });

  test('stairs and exits take the bleed, and corridor marks do not', () => {
    expect(stairs).toMatchObject([
      { at: tile(2, 17), way: 'up', facing: 'south' },
      { at: tile(14, 15), way: 'down', facing: 'south' },
    ]);
    expect(dungeon.notes).toContain(`At tile ${tileText(tile(4, 14))}: Loose tiles`);
  });

  test('only a room whose shape says so is cut, and its doors still lead in', () => {
    expect(groundAt(field, tile(2, 2))).toBe('floor');
    expect(groundAt(field, tile(19, 2))).toBe('rock');
    expect(reachable(field, stairs[0].at).size).toBe(summary.floorTiles);
  });

  test('shut doors bar the way, and the arch does not', () => {
    const [first, second, last] = [tile(4, 4), tile(14, 6), stairs[1].at].map(tileText);
    const reached = (opens: Parameters<typeof reachable>[2]) =>
      [first, second, last].filter((each) => reachable(field, stairs[0].at, opens).has(each));
    expect(reached(() => false)).toEqual([first]);
    expect(reached(({ secret }) => secret === true)).toEqual([first, second]);
  });

  test('monsters and traps are notes for the DM, and treasure is loot', () => {
    expect(rooms[0]).toMatchObject({ readAloud: '', foes: [], loot: '- Treasure: 3 sp' });
    expect(rooms[0].notes).toContain('**Monsters**\n- 2 x Mole (cr 0); easy\n\n**Traps**\n- Pit \\*deep\\*');
    expect(dungeon.notes).toMatch(/^Dug for salt\..*Walls: Rock salt.*1: A lost mule$/s);
  });
});

test('a cave has hardly any keys, and its rooms are the cells that bear their number', () => {
  const { level, summary } = importOf({
    cell_bit: {},
    cells: donjonCells(['11. ', ' 1.2']),
    settings: { dungeon_layout: 'Cavernous' },
    rooms: [null, { id: 1 }, { id: 2 }],
  });
  expect(level.rooms.map(({ rects }) => rects.length)).toEqual([2, 1]);
  expect(level.caves).toEqual([{ x: 0, y: 0, w: 8, h: 4 }]);
  expect(summary).toMatchObject({
    floorTiles: 24,
    warnings: ['The file marks no way in. Add a stair in the editor.'],
  });
});
