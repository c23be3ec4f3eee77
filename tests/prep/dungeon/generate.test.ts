import { sum } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groundAt, heightAt, type Door } from '#shared/grid/battlefield';
import { stepped, tilesOf, tileText } from '#shared/grid/geometry';
import { doorsAt, sceneryAt } from '#shared/grid/lookup';
import { STRAIGHT } from '#shared/grid/raster';
import { obstacleAt } from '#shared/grid/steps';
import { dungeonSchema, type Dungeon, type Level, type Room } from '#shared/model/dungeon';
import { generateDungeon } from '#shared/prep/dungeon/generate/generate';
import { SIZES, THEMES } from '#shared/prep/dungeon/generate/recipe';
import { rerollRoom } from '#shared/prep/dungeon/generate/reroll';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { isInRoom } from '#shared/prep/dungeon/shapes';
import { played } from '../../support/script';
import { reachable } from '../../support/walking';

function stockFor(heroes: number, system = 'craftsmen') {
  const traits = system === 'craftsmen' ? 'str=6 con=4 armor=C weapon=1d10,strong' : 'hp=20';
  const { game } = played(`campaign ${system}\nadd ${heroes} Hero party ${traits}`);
  return stockOf(game, game.state);
}

const stock = stockFor(4);
const RUNS = { seed: 8, numRuns: 24 };
const recipes = fc.record({
  theme: fc.constantFrom(...Object.keys(THEMES)),
  size: fc.constantFrom('small', ...Object.keys(SIZES)),
  seed: fc.nat().map(String),
});
const roomsOf = ({ levels }: Dungeon) => levels.flatMap(({ rooms }) => rooms);
const isReached = (reached: Set<string>, { rects }: Room) =>
  rects.flatMap(tilesOf).some((tile) => reached.has(tileText(tile)));

function expectConnected({ field, stairs, rooms }: Level) {
  const reached = reachable(field, stairs[0].at);
  const standing = tilesOf({ x: 0, y: 0, w: field.width, h: field.height }).filter(
    (tile) => !obstacleAt(field, tile, 1) && heightAt(field, tile) === 0,
  );
  expect(standing.map(tileText).filter((tile) => !reached.has(tile))).toEqual([]);
  expect(stairs.every(({ at }) => reached.has(tileText(at)))).toBe(true);
  expect(rooms.every((room) => isReached(reached, room))).toBe(true);
}

describe('every generated dungeon', () => {
  const dungeons = fc.sample(recipes, RUNS).map((recipe) => generateDungeon(recipe, stock));
  const levels = dungeons.flatMap((dungeon) => dungeon.levels);

  test('is connected: each tile that can be stood on is reached on foot from the entrance', () => {
    levels.forEach(expectConnected);
    for (const dungeon of dungeons) {
      expect(dungeon.levels[0].stairs[0]).toMatchObject({ way: 'up', to: null });
      dungeon.levels.slice(1).forEach(({ stairs: [up] }, above) => {
        const down = dungeon.levels[above].stairs[1];
        expect([down.to, up.to]).toEqual([up.id, down.id]);
      });
    }
  });

  test('has a loop: some rock is an island', () => {
    for (const { field } of levels) {
      const rock = tilesOf({ x: 0, y: 0, w: field.width, h: field.height }).filter(
        (tile) => groundAt(field, tile) === 'rock',
      );
      const left = new Set(rock.map(tileText));
      const outside = [rock[0]];
      for (const tile of outside)
        outside.push(
          ...STRAIGHT.map((by) => stepped(tile, by)).filter((next) => left.delete(tileText(next))),
        );
      expect(left.size).toBeGreaterThan(3);
    }
  });

  test('has doors of each kind, one room that only a secret door leads to, and each key before its lock', () => {
    const kinds: ((door: Door) => unknown)[] = [
      ({ open }) => open,
      ({ locked }) => locked,
      ({ secret }) => secret,
      ({ portcullis }) => portcullis,
      ({ open, locked, secret, portcullis }) => !(open || locked || secret || portcullis),
    ];
    for (const { field, stairs, rooms } of levels) {
      expect(kinds.every((kind) => field.doors.some(kind))).toBe(true);
      const plain = reachable(field, stairs[0].at, ({ secret }) => !secret);
      expect(rooms.filter((room) => !isReached(plain, room))).toEqual([rooms.at(-1)]);
      const lock = field.doors.find(({ locked }) => locked)!;
      const keeper = rooms.find(({ number }) => lock.note === `Its key is in room ${number}.`)!;
      expect(keeper.loot).toContain('iron key');
      expect(
        isReached(
          reachable(field, stairs[0].at, ({ id }) => id !== lock.id),
          keeper,
        ),
      ).toBe(true);
    }
  });

  test('has scenery and text in every room, and foes that stand on its free floor', () => {
    for (const { field, rooms } of levels) {
      for (const room of rooms) {
        expect(field.scenery.some(({ at }) => isInRoom(room, at))).toBe(true);
        expect(`${room.name}: ${room.readAloud}`).toMatch(/^\w[^{}|]+: [^{}|]{60,}$/);
        expect(room.readAloud).not.toContain('undefined');
        expect(room.foes.every(({ at }) => at && isInRoom(room, at) && !obstacleAt(field, at, 1))).toBe(true);
      }
      expect(rooms.filter(({ foes }) => foes.length > 0).length).toBeGreaterThanOrEqual(2);
    }
  });

  test('has traps, each on the floor, door or chest that its trigger needs', () => {
    for (const { field, traps } of levels) {
      expect(traps.length).toBeGreaterThanOrEqual(2);
      for (const { raw, rect, on } of traps) {
        if (raw.trigger === 'door') expect(doorsAt(field, rect).map(({ id }) => id)).toContain(on);
        else if (raw.trigger === 'chest')
          expect(sceneryAt(field, rect)).toMatchObject({ id: on, name: 'Chest' });
        else expect([on, obstacleAt(field, rect, 1)]).toEqual([null, undefined]);
      }
    }
  });

  test('is an ordinary dungeon, whose ids and room numbers are its own', () => {
    for (const dungeon of dungeons) {
      expect(dungeonSchema.safeParse(dungeon).error).toBeUndefined();
      const ids = JSON.stringify(dungeon).match(/"id":"[^"]*"/g)!;
      expect(new Set(ids).size).toBe(ids.length);
      expect(roomsOf(dungeon).map(({ number }) => number)).toEqual(roomsOf(dungeon).map((_, at) => at + 1));
    }
  });
});

const recipe = { theme: 'crypt', size: 'medium', seed: 'owl' };

test('the same seed gives the same dungeon, and another seed another', () => {
  const { levels } = generateDungeon(recipe, stock);
  expect(generateDungeon({ ...recipe, seed: ' Owl' }, stock).levels).toEqual(levels);
  expect(generateDungeon({ ...recipe, seed: 'owls' }, stock).levels[0].field).not.toEqual(levels[0].field);
});

test('the text counts what is on the map', () => {
  const numbers = 'A Two Three Four Five Six Seven Eight'.split(' ');
  const { field, rooms } = generateDungeon(recipe, stock).levels[0];
  const withUrns = rooms
    .map((room) => ({
      room,
      urns: field.scenery.filter(({ name, at }) => name === 'Urn' && isInRoom(room, at)),
    }))
    .filter(({ urns }) => urns.length > 0);
  expect(withUrns.length).toBeGreaterThan(0);
  for (const { room, urns } of withUrns)
    expect(room.readAloud).toContain(`${numbers[urns.length - 1]} clay urn`);
});

test('a larger party meets stronger foes of the theme, on the same map', () => {
  const [few, many] = [stockFor(3), stockFor(7)].map((each) => {
    const [{ field, rooms }] = generateDungeon(recipe, each).levels;
    const bands = rooms.map(({ foes }) => foes.map(({ foe }) => each.foes.find(({ id }) => id === foe)!));
    const strengths = bands.map((band) => sum(band.map(({ strength }) => strength)));
    expect(Math.max(...strengths)).toBeLessThanOrEqual(each.strength * 0.85);
    expect(bands.flat().every(({ tags }) => tags.includes('crypt'))).toBe(true);
    return { field, strength: sum(strengths) };
  });
  expect(many.field).toEqual(few.field);
  expect(many.strength).toBeGreaterThan(few.strength * 1.5);
});

test('with an empty bestiary, the rooms that want foes say so', () => {
  const rooms = roomsOf(generateDungeon(recipe, stockFor(4, 'freeform')));
  expect(rooms.flatMap(({ foes }) => foes)).toEqual([]);
  expect(rooms.at(-2)?.notes).toContain('the bestiary had none');
});

test('a reroll changes one room, keeps the rest, and leaves the level connected', () => {
  let made = 0;
  fc.assert(
    fc.property(recipes, fc.nat(5), (any, at) => {
      const dungeon = generateDungeon({ ...any, size: 'small' }, stock);
      const [before] = dungeon.levels;
      const room = before.rooms[at];
      const after = rerollRoom(dungeon, before, room, stock, () => `new${made++}`);
      const rest = ({ field, rooms, stairs, lights }: Level) => ({
        rooms: rooms.filter(({ id }) => id !== room.id),
        scenery: field.scenery.filter((thing) => !isInRoom(room, thing.at)),
        lights: lights.filter((light) => !isInRoom(room, light)),
        ground: field.ground.map((row, y) => [...row].filter((_, x) => !isInRoom(room, { x, y })).join('')),
        ways: [field.doors, stairs],
      });
      expect(rest(after)).toEqual(rest(before));
      expect(after.rooms[at].name).not.toBe(room.name);
      expect(after.rooms[at].loot.includes('iron key')).toBe(room.loot.includes('iron key'));
      expectConnected(after);
    }),
    RUNS,
  );
});
