import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { openMapFile } from '#shared/formats/maps/map-file';
import { writeUvtt } from '#shared/formats/write-uvtt';
import { groundAt } from '#shared/grid/battlefield';
import { tilesOf, tileText, type Rect } from '#shared/grid/geometry';
import { dungeonSchema, type Dungeon, type Level } from '#shared/model/dungeon';
import { blankDungeon, blankLevel } from '#shared/prep/dungeon/blank';
import { doorwayAt, furnished, withDoor, withTrap, withWall } from '#shared/prep/dungeon/building';
import { corridorBetween, covered, darkened, dug, raised, withRoom } from '#shared/prep/dungeon/digging';
import {
  addDungeon,
  changeDungeon,
  changeLevel,
  deleteDungeon,
  dungeonLaneOf,
  dungeonOf,
  shelfOf,
  withLevel,
  type NewId,
} from '#shared/prep/dungeon/dungeons';
import {
  continued,
  sized,
  stairsOf,
  tidied,
  withNewLevel,
  withoutLevel,
  withStair,
} from '#shared/prep/dungeon/levels';
import { copied, laid, lifted, movedBy, shifted } from '#shared/prep/dungeon/moving';
import { forPlayers, tilesBehindSecrets } from '#shared/prep/dungeon/secrets';
import { clipOf, clipOfArea, thingsIn } from '#shared/prep/dungeon/selection';
import { alignedTo } from '#shared/prep/dungeon/underlay';
import { attempt } from '#shared/util/refusal';
import { played } from '../../support/script';
import { reachable } from '../../support/walking';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
const HALL = { x: 1, y: 1, w: 4, h: 4 };
const VAULT = { x: 8, y: 1, w: 8, h: 8 };

function counter(): NewId {
  let made = 0;
  return () => `id${made++}`;
}

/** A hall with the way in, and behind a secret door a larger vault with a rigged chest. */
function mill(): Level {
  let level = withRoom(withRoom(blankLevel('first', 'Level 1'), HALL, 'hall', 1), VAULT, 'vault', 2);
  level = dug(level, corridorBetween({ x: 4, y: 2 }, { x: 8, y: 2 }, 1), 'built');
  level = withDoor(level, [5, 2, 5, 3], 'secret', 'door');
  level = furnished(level, [{ x: 9, y: 4 }], 'chest', () => 'chest');
  level = withTrap(
    level,
    { raw: { name: 'Needle' } },
    { x: 9, y: 4, w: 1, h: 1 },
    { x: 9.5, y: 4.5 },
    'needle',
  );
  return withStair(level, { x: 1, y: 2 }, 'up', null, 'way in');
}
const dungeonWith = (level: Level): Dungeon => ({ name: 'Mill', notes: '', levels: [level] });

describe('a dungeon’s lane', () => {
  const GESTURES: ((level: Level, rect: Rect, newId: NewId) => Level)[] = [
    (level, rect, newId) => withRoom(level, rect, newId(), 1),
    (level, rect) => dug(level, tilesOf(rect), 'cave'),
    (level, rect) => covered(level, tilesOf(rect), 'water'),
    (level, rect) => raised(level, tilesOf(rect), rect.w),
    (level, rect) => darkened(level, rect, rect.w > 2),
    (level, { x, y, w, h }) => withWall(level, [x, y, x + w, y + h - 1]),
    (level, { x, y }, newId) => withDoor(level, [x, y, x + 1, y], 'locked', newId()),
    (level, rect, newId) => furnished(level, tilesOf(rect), 'crate', newId),
    (level, rect) => lifted(level, thingsIn(level, rect)),
    (level, rect) => movedBy(level, clipOfArea(level, [rect], ''), { x: 2, y: -1 }),
    (level, rect, newId) =>
      laid(level, copied(shifted(clipOfArea(level, [rect], ''), { x: 3, y: 3 }), newId, 9)),
    (level, { x, y }) => sized(level, 14 + x, 14 + y),
  ];
  const rects = fc.record({
    x: fc.nat(8),
    y: fc.nat(8),
    w: fc.integer({ min: 1, max: 5 }),
    h: fc.integer({ min: 1, max: 5 }),
  });
  const unordered = ({ field, ...level }: Level) =>
    Object.entries({
      caves: [],
      ...level,
      ...field,
      ground: field.ground.join(),
      heights: field.heights.join(),
    })
      .map(([key, value]) => [
        key,
        Array.isArray(value) ? [...new Set(value.map((each) => JSON.stringify(each)))].sort() : value,
      ])
      .sort();

  test('folds to what each gesture made, exports, and undoes to where it began', () => {
    const gestures = fc.array(fc.tuple(fc.constantFrom(...GESTURES), rects), { minLength: 8, maxLength: 20 });
    fc.assert(
      fc.property(gestures, (made) => {
        const { game } = played('campaign freeform');
        const id = addDungeon(game, dungeonWith(mill()));
        const lane = dungeonLaneOf(game, id)!;
        for (const [gesture, rect] of made) {
          let wanted = lane.state.levels[0];
          attempt(() =>
            changeLevel(
              game,
              { dungeon: id, level: 'first' },
              'Draw',
              (level, newId) => (wanted = gesture(level, rect, newId)),
            ),
          );
          expect(unordered(lane.state.levels[0])).toEqual(unordered(wanted));
        }
        dungeonSchema.parse(lane.state);
        const { records } = game.journal;
        expect(
          readCampaignFile(writeCampaignFile({ name: 'Mill', system: 'freeform', records })).records,
        ).toEqual(records);
        while (lane.undoTitle) lane.undo();
        expect(lane.state).toEqual(dungeonWith(mill()));
      }),
      { seed: 8, numRuns: 30 },
    );
  });

  test('stores a small edit of a huge map in a few bytes, and one that changes nothing not at all', () => {
    const { game } = played('campaign freeform');
    const id = addDungeon(game, dungeonWith(blankLevel('first', 'Level 1', 500, 500)));
    const dig = () =>
      changeLevel(game, { dungeon: id, level: 'first' }, 'Dig', (level) =>
        dug(level, tilesOf(HALL), 'built'),
      );
    dig();
    dig();
    expect(dungeonLaneOf(game, id)!.edits).toHaveLength(1);
    expect(JSON.stringify(game.journal.records.at(-1)).length).toBeLessThan(300);
  });

  test('comes back with its edits when a deletion is undone', () => {
    const { game } = played('campaign freeform');
    const id = addDungeon(game, blankDungeon('Mill'));
    changeDungeon(game, id, 'Rename', (dungeon) => ({ ...dungeon, name: 'Old Mill' }));
    deleteDungeon(game, id);
    expect(dungeonOf(game, id)).toBeUndefined();
    shelfOf(game).undo();
    expect(dungeonOf(game, id)?.name).toBe('Old Mill');
  });
});

describe('drawing', () => {
  test('a room dug against another is walled off, and one that overlaps extends it', () => {
    const beside = withRoom(mill(), { x: 1, y: 5, w: 2, h: 2 }, 'cell', 3);
    expect(beside.field.walls).toEqual([
      [1, 5, 2, 5],
      [2, 5, 3, 5],
    ]);
    const over = withRoom(mill(), { x: 1, y: 4, w: 2, h: 3 }, 'cell', 3);
    expect([over.field.walls.length, over.rooms.length]).toEqual([0, 2]);
  });

  test('a door is cut into a slanted wall, which leaves a stub on each side', () => {
    const level = withWall(mill(), [9, 2, 13, 5]);
    const { walls } = withDoor(level, doorwayAt(level, { x: 11, y: 3.5 }), 'shut', 'slanted').field;
    expect(walls.flat().map((value) => Number(value.toFixed(2)))).toEqual([
      9, 2, 10.6, 3.2, 11.4, 3.8, 13, 5,
    ]);
  });

  test('a copied room has its own chest, rigged with its own trap', () => {
    const clip = clipOf(mill(), { kind: 'room', id: 'vault' })!;
    const { field, traps, rooms } = laid(mill(), copied(shifted(clip, { x: 0, y: 10 }), counter(), 3));
    expect(rooms.map(({ number }) => number)).toEqual([1, 2, 3]);
    expect(traps.map(({ on }) => on)).toEqual(field.scenery.map(({ id }) => id));
    expect(traps[1]).toMatchObject({ rect: { x: 9, y: 14 }, raw: { trigger: 'chest' } });
  });

  test('nothing is moved off the level, into rock, or off the thing that it rigs', () => {
    const move = (kind: 'room' | 'scenery' | 'trap', id: string, x: number) => () =>
      movedBy(mill(), clipOf(mill(), { kind, id })!, { x, y: 0 });
    expect(move('room', 'hall', -2)).toThrow('past the edge');
    expect(move('scenery', 'chest', -2)).toThrow('solid rock');
    expect(move('trap', 'needle', 1)).toThrow('rigs');
  });

  test('stairs are linked both ways, and lead out once their other level is deleted', () => {
    const two = continued(withNewLevel(dungeonWith(mill()), 'second'), mill().stairs[0], 'second', 'end');
    expect(stairsOf(two).map(({ stair }) => [stair.way, stair.to])).toEqual([
      ['up', 'end'],
      ['down', 'way in'],
    ]);
    expect(tidied(withoutLevel(two, 'second')).levels[0].stairs[0].to).toBeNull();
  });

  test('a box over five of a picture’s squares puts them on the grid', () => {
    const aligned = alignedTo(
      { hash: '', x: 0, y: 0, w: 40, h: 20 },
      { x: 2.5, y: 4 },
      { x: 12.5, y: 14 },
      5,
    );
    expect(aligned).toEqual({ hash: '', x: -0.25, y: 0, w: 20, h: 10 });
  });
});

describe('exports', () => {
  test('players get nothing that lies only behind a secret door, on any level', () => {
    const down = withStair(mill(), { x: 15, y: 3 }, 'down', null, 'down');
    const dungeon = continued(withNewLevel(dungeonWith(down), 'second'), down.stairs[1], 'second', 'end');
    const [first, second] = dungeon.levels.map((level) =>
      forPlayers(level, tilesBehindSecrets(dungeon, level)),
    );
    expect(first.field).toEqual(withRoom(blankLevel('', ''), HALL, '', 1).field);
    expect([first.rooms, first.traps, first.stairs.map(({ id }) => id)]).toEqual([[], [], ['way in']]);
    expect(second.field.ground.join('')).not.toContain('.');
  });

  test('with another way round, the room shows and its secret door is wall', () => {
    const dungeon = withLevel(dungeonWith(mill()), 'first', (level) =>
      dug(level, tilesOf({ x: 5, y: 4, w: 3, h: 1 }), 'built'),
    );
    const [level] = dungeon.levels;
    const { field } = forPlayers(level, tilesBehindSecrets(dungeon, level));
    expect([groundAt(field, { x: 9, y: 2 }), field.doors, field.walls]).toEqual([
      'floor',
      [],
      [[5, 2, 5, 3]],
    ]);
  });

  test('Universal VTT comes back in with the same doors, lights and floor to walk on', () => {
    const level = {
      ...withWall(mill(), [11, 1, 16, 5.5]),
      lights: [{ id: 'torch', x: 2.5, y: 2.5, range: 4 }],
    };
    level.field.scenery = [];
    const [back] = openMapFile(new TextEncoder().encode(writeUvtt(level, PIXEL, 70)), 'mill.uvtt').build({})
      .dungeon.levels;
    expect(back.field.doors).toMatchObject([{ segment: [5, 2, 5, 3], open: false }]);
    expect(back.lights).toMatchObject([{ x: 2.5, y: 2.5, range: 4 }]);
    expect(reachable(back.field, HALL)).toEqual(reachable(level.field, HALL));
    expect(reachable(back.field, HALL)).toContain(tileText({ x: 9, y: 7 }));
  });
});
