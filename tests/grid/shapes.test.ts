import { expect, test } from 'vitest';
import { outlineOf, tilesIn, type Shape } from '#shared/grid/areas';
import { squareAt, tilesOf, tileText } from '#shared/grid/geometry';
import { tableOf } from '../support/table';
import { range } from '../support/values';

const SOURCE = { x: 20, y: 20 };

/** The shape as rows of text, with its source as O. */
function drawn(shape: Shape, toward: { x: number; y: number }, size = 1) {
  const source = squareAt(SOURCE, size);
  const covered = tilesOf({ x: 0, y: 0, w: 41, h: 41 }).filter(outlineOf(shape, source, toward));
  const shown = 'within' in shape ? covered : [...covered, ...tilesOf(source)];
  const span = (axis: 'x' | 'y') =>
    range(Math.min(...shown.map((tile) => tile[axis])), Math.max(...shown.map((tile) => tile[axis])));
  const has = (tiles: typeof covered, x: number, y: number) =>
    tiles.some((tile) => tile.x === x && tile.y === y);
  return span('y').map((y) =>
    span('x')
      .map((x) => (has(covered, x, y) ? '#' : has(tilesOf(source), x, y) ? 'O' : '.'))
      .join(''),
  );
}

test('a cone is as wide as it is far from its source', () => {
  expect(drawn({ kind: 'cone', length: 3 }, { x: 25, y: 20 })).toEqual(['..##', 'O###', '..##']);
  expect(drawn({ kind: 'cone', length: 3 }, { x: 23, y: 23 })).toEqual(['O...', '.###', '.##.', '.#..']);
});

test('a large creature’s cone starts at its edge', () => {
  expect(drawn({ kind: 'cone', length: 3 }, { x: 30, y: 21 }, 3)).toEqual(['OOO.##', 'OOO###', 'OOO.##']);
});

test('a line keeps its width and its length', () => {
  expect(drawn({ kind: 'line', length: 4, width: 1 }, { x: 21, y: 20 })).toEqual(['O####']);
  expect(drawn({ kind: 'line', length: 3, width: 2 }, { x: 21, y: 20 })).toEqual(['.###', 'O###']);
  expect(drawn({ kind: 'line', length: 5, width: 1 }, { x: 22, y: 22 })).toEqual([
    'O...',
    '.#..',
    '..#.',
    '...#',
  ]);
});

test('a circle takes the tiles whose centres it covers', () => {
  expect(drawn({ kind: 'circle', size: 2, within: 9 }, { x: 25, y: 25 })).toEqual([
    '..#..',
    '.###.',
    '#####',
    '.###.',
    '..#..',
  ]);
  expect(drawn({ kind: 'circle', size: 2 }, SOURCE)).toEqual(['.###.', '#####', '##O##', '#####', '.###.']);
});

test('an area stops at rock', () => {
  const { field } = tableOf('freeform').play('field 10x3\npaint rock 4,0 to 4,2').state;
  const tiles = tilesIn(field!, { kind: 'line', length: 8, width: 1 }, squareAt({ x: 1, y: 1 }), {
    x: 9,
    y: 1,
  });
  expect(tiles.map(tileText)).toEqual(['2,1', '3,1']);
});
