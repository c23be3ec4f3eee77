import fc from 'fast-check';
import { expect, test } from 'vitest';
import { painted, resized, type Battlefield } from '#shared/grid/battlefield';
import {
  crosses,
  DIRECTIONS,
  keyOf,
  lineBetween,
  squareAt,
  stepped,
  type Segment,
  type Tile,
} from '#shared/grid/geometry';
import { pathTo, spread, type Walker } from '#shared/grid/paths';
import { isOpenBetween, sightBetween } from '#shared/grid/sight';
import { obstacleBetween } from '#shared/grid/steps';
import { terrainOf } from '#shared/grid/terrain';
import { TileMap } from '#shared/grid/tile-map';

const SIDE = 12;
const RUNS = { seed: 7, numRuns: 150 };

const upTo = (max: number) => fc.noBias(fc.integer({ min: 0, max }));
const tiles = fc.record({ x: upTo(SIDE - 1), y: upTo(SIDE - 1) });
/** Corners and middles of tiles come up often, since they are where an index would slip. */
const along = fc.oneof(
  upTo(SIDE),
  upTo(SIDE * 2).map((n) => n / 2),
  upTo(SIDE * 100).map((n) => n / 100),
);
const segments = fc.tuple(along, along, along, along);
const walled = fc
  .array(segments, { minLength: 1, maxLength: 6 })
  .map((walls): Battlefield => ({ ...resized(null, SIDE, SIDE), walls }));
const cluttered = fc
  .tuple(walled, fc.array(tiles), fc.array(tiles))
  .map(([field, rocks, pillars]): Battlefield => ({
    ...field,
    ground: rocks.reduce((rows, at) => painted(rows, squareAt(at), '#'), field.ground),
    scenery: pillars.map((at, n) => ({
      id: `${n}`,
      name: 'Pillar',
      at,
      tall: true,
      hp: 1,
      maxHp: 1,
      defence: 0,
      hardness: 0,
    })),
  }));

const meetsAWall = ({ walls }: Battlefield, line: Segment) => walls.some((wall) => crosses(wall, line));
const walkerOn = (field: Battlefield): Walker => ({
  costOf: (from, to) =>
    obstacleBetween(field, from, to, { size: 1, rise: 1, drop: 1 }) ? null : 1 + (from.x % 2),
});

test('the index finds a wall wherever a search of them all does', () => {
  fc.assert(
    fc.property(walled, fc.array(fc.tuple(tiles, tiles), { minLength: 20 }), (field, pairs) => {
      expect(pairs.map(([a, b]) => isOpenBetween(field, a, b))).toEqual(
        pairs.map(([a, b]) => !meetsAWall(field, lineBetween(a, b))),
      );
    }),
    RUNS,
  );
});

test('whoever can be seen can also see, and as well', () => {
  const footprints = fc.tuple(tiles, upTo(1)).map(([at, extra]) => squareAt(at, 1 + extra));
  fc.assert(
    fc.property(cluttered, footprints, footprints, (field, a, b) => {
      expect(sightBetween(field, a, b)).toBe(sightBetween(field, b, a));
    }),
    RUNS,
  );
});

test('a path never crosses a wall', () => {
  fc.assert(
    fc.property(cluttered, tiles, (field, start) => {
      const lines = [...spread(start, 8, walkerOn(field))].flatMap((end) =>
        pathTo(end).map((tile, n, path) => lineBetween(path[n - 1] ?? start, tile)),
      );
      expect(lines.filter((line) => meetsAWall(field, line))).toEqual([]);
    }),
    RUNS,
  );
});

test('each tile is reached at the cost that trying every way gives', () => {
  fc.assert(
    fc.property(cluttered, tiles, (field, start) => {
      const walker = walkerOn(field);
      const cheapest = new Map<number, number>();
      const visit = (tile: Tile, cost: number) => {
        if (cost > 5 || cost >= (cheapest.get(keyOf(tile)) ?? Infinity)) return;
        cheapest.set(keyOf(tile), cost);
        for (const next of DIRECTIONS.map((by) => stepped(tile, by)))
          visit(next, cost + (walker.costOf(tile, next) ?? Infinity));
      };
      visit(start, 0);
      expect(new Map([...spread(start, 5, walker)].map(({ tile, cost }) => [keyOf(tile), cost]))).toEqual(
        cheapest,
      );
    }),
    { ...RUNS, numRuns: 40 },
  );
});

test('a search tries as many steps on a large field as on a small one', () => {
  const stepsTried = (side: number) => {
    const walker = walkerOn(resized(null, side, side));
    let tried = 0;
    Array.from(spread({ x: 10, y: 10 }, 6, { costOf: (from, to) => (tried++, walker.costOf(from, to)) }));
    return tried;
  };
  expect(stepsTried(500)).toBe(stepsTried(21));
});

test('a tile map holds what a Map does, on every side of its first tile', () => {
  fc.assert(
    fc.property(fc.array(tiles), fc.array(tiles), (stored, asked) => {
      const map = new TileMap<number>();
      stored.forEach((tile, n) => map.set(tile, n));
      const plain = new Map(stored.map((tile, n) => [keyOf(tile), n]));
      for (const tile of [...stored, ...asked]) expect(map.get(tile)).toBe(plain.get(keyOf(tile)));
    }),
    RUNS,
  );
});

test('a field that keeps its steps and sight lines answers as a fresh one does, for every size', () => {
  fc.assert(
    fc.property(cluttered, tiles, tiles, (field, a, b) => {
      for (const size of [1, 2, 1]) {
        const stride = { size, rise: 1, drop: 1 };
        const around = DIRECTIONS.map((direction) => stepped(a, direction));
        expect(around.map((to) => terrainOf(field, stride).isOpen(a, to))).toEqual(
          around.map((to) => !obstacleBetween(field, a, to, stride)),
        );
        for (const ends of [
          [squareAt(a, size), squareAt(b)],
          [squareAt(a), squareAt(b, size)],
        ] as const)
          expect(sightBetween(field, ...ends)).toBe(sightBetween({ ...field }, ...ends));
      }
    }),
    RUNS,
  );
});
