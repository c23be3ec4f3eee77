import { describe, expect, test } from 'vitest';
import { roomAt } from '#shared/features/rooms/rooms';
import { writeUvtt } from '#shared/formats/write-uvtt';
import { groundAt } from '#shared/grid/battlefield';
import { tilesOf, tileText, type Segment } from '#shared/grid/geometry';
import type { Dungeon, Level, Stair } from '#shared/model/dungeon';
import { blankLevel } from '#shared/prep/dungeon/blank';
import { dug, withField, withRoom } from '#shared/prep/dungeon/digging';
import { forPlayers, tilesBehindSecrets, tilesToBlot } from '#shared/prep/dungeon/secrets';
import { beforeTheBarrow } from '../../support/barrow';

const HALL = { x: 1, y: 1, w: 4, h: 4 };
const VAULT = { x: 8, y: 1, w: 8, h: 8 };
const secretDoor = (segment: Segment) => ({ id: 'secret', segment, open: false, secret: true });
const hallAlone = () => withRoom(blankLevel('upper', 'Upper'), HALL, 'hall', 1);

/** Room 1 is a small hall. A secret door leads to room 2, a larger vault. */
function upper(more: Partial<Level> = {}): Level {
  const rooms = dug(withRoom(hallAlone(), VAULT, 'vault', 2), tilesOf({ x: 5, y: 2, w: 3, h: 1 }), 'built');
  return { ...withField(rooms, { doors: [secretDoor([5, 2, 5, 3])] }), ...more };
}

const stairIn = (room: { x: number; y: number }, way: Stair['way'], to: string | null = null): Stair => ({
  id: `${way} at ${room.x}`,
  at: { x: room.x + 1, y: room.y + 1 },
  way,
  facing: 'north',
  to,
});

const dungeonOf = (...levels: Level[]): Dungeon => ({ name: 'Mill', notes: '', levels });
const exported = (dungeon: Dungeon, level = dungeon.levels[0]) =>
  forPlayers(level, tilesBehindSecrets(dungeon, level));

describe('the players’ map shows the room in which play starts, and not the secret one', () => {
  const lower = {
    ...withRoom(blankLevel('lower', 'Lower'), { x: 1, y: 1, w: 20, h: 12 }, 'cellar', 3),
    stairs: [stairIn(HALL, 'up', 'down at 8')],
  };
  test.each([
    ['no stairs', dungeonOf(upper())],
    [
      'secret stairs down to a larger level',
      dungeonOf(upper({ stairs: [stairIn(VAULT, 'down', 'up at 1')] }), lower),
    ],
    [
      'secret stairs down to a level that is not drawn yet',
      dungeonOf(upper({ stairs: [stairIn(VAULT, 'down')] })),
    ],
    [
      'those stairs drawn before the way in',
      dungeonOf(upper({ stairs: [stairIn(VAULT, 'down'), stairIn(HALL, 'up')] })),
    ],
    ['a second, secret way in', dungeonOf(upper({ stairs: [stairIn(HALL, 'up'), stairIn(VAULT, 'up')] }))],
    [
      'a way in from below, and secret stairs up',
      dungeonOf(upper({ stairs: [stairIn(HALL, 'down'), stairIn(VAULT, 'up')] })),
    ],
  ])('with %s', (_name, dungeon) => {
    const [x, y] = beforeTheBarrow('freeform', 1, dungeon)
      .table.play('enter')
      .at('Maren')
      .split(',')
      .map(Number);
    expect(roomAt(dungeon.levels[0], { x, y })?.id).toBe('hall');
    expect(exported(dungeon).field.ground).toEqual(hallAlone().field.ground);
  });
});

test('a level that no stairs join to the first is shown from its own way in', () => {
  const second = upper({ id: 'second', stairs: [stairIn(HALL, 'up')] });
  const { field } = exported(dungeonOf(hallAlone(), second), second);
  expect({ hall: groundAt(field, HALL), vault: groundAt(field, VAULT) }).toEqual({
    hall: 'floor',
    vault: 'rock',
  });
});

test('a secret room leaves no sconce or wall behind in the rock', () => {
  const sconces = [
    { id: 'of the hall', x: 0.5, y: 2.5, range: 3 },
    { id: 'of the vault', x: 16.5, y: 2.5, range: 3 },
  ];
  const level = withField(upper({ lights: sconces }), { walls: [[14, 9, 18, 11]] });
  const plain = { ...hallAlone(), lights: sconces.slice(0, 1) };
  expect(writeUvtt(exported(dungeonOf(level)), '', 70)).toBe(writeUvtt(exported(dungeonOf(plain)), '', 70));
});

test('a secret door between two known parts leaves no seam in its wall', () => {
  const walled = withField(hallAlone(), { walls: [[3, 1, 3, 4]] });
  const pierced = withField(hallAlone(), {
    walls: [
      [3, 1, 3, 2],
      [3, 3, 3, 4],
    ],
    doors: [secretDoor([3, 2, 3, 3])],
  });
  expect(exported(dungeonOf(pierced)).field.walls).toEqual([[3, 1, 3, 4]]);
  expect(exported(dungeonOf(pierced))).toEqual(exported(dungeonOf(walled)));
});

describe('a picture is painted over so that a secret room has no shape of its own', () => {
  const underlay = { hash: 'picture', x: 0, y: 0, w: 40, h: 30 };
  const leftOf = (level: Level) => {
    const blotted = new Set(tilesToBlot(level, tilesBehindSecrets(dungeonOf(level), level)).map(tileText));
    const whole = { x: 0, y: 0, w: level.field.width, h: level.field.height };
    return tilesOf(whole).filter((tile) => !blotted.has(tileText(tile)));
  };

  test('rock and a part with no way in go with it, and a part with a door of its own stays', () => {
    const tower = { x: 1, y: 12, w: 4, h: 2 };
    const level = dug(
      upper({ underlay }),
      [...tilesOf(tower), ...tilesOf({ x: 8, y: 12, w: 3, h: 3 })],
      'built',
    );
    const door = { id: 'inner', segment: [3, 12, 3, 13] as Segment, open: false };
    expect(leftOf(withField(level, { doors: [...level.field.doors, door] }))).toEqual([
      ...tilesOf(HALL),
      ...tilesOf(tower),
    ]);
  });

  test('with no secret, the picture is whole', () => {
    const level = { ...hallAlone(), underlay };
    expect(tilesToBlot(level, tilesBehindSecrets(dungeonOf(level), level))).toEqual([]);
  });
});
