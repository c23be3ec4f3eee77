import { range } from 'es-toolkit';
import { grown, tilesOf, type Rect, type Segment, type Tile } from '../../../grid/geometry';
import { COMPASS, sideTowards } from '../../../grid/raster';
import { rimOf } from '../../dungeon/shapes';
import type { Plot } from './plot';

interface PlaceType {
  label: string;
  lay(plot: Plot): void;
}

const sidesOf = (rect: Rect): Segment[] =>
  [COMPASS.north, COMPASS.south, COMPASS.west, COMPASS.east].map((by) => sideTowards(rect, by));

/** Two rows that face each other across the length of a room. */
function aisle({ width, height }: Plot, inset: number, gap: number, first: number = 2): Tile[] {
  const columns = range(first, width - 1, gap);
  return columns.flatMap((x) => [inset, height - 1 - inset].map((y) => ({ x, y })));
}

function enclose(plot: Plot): void {
  for (const side of sidesOf(plot.bounds)) plot.wall(side);
}

/** A platform against the far wall, on one side or the other. */
function platform(plot: Plot, w: number, h: number): Rect {
  const rect = { x: plot.width - w, y: plot.chance.pick([0, plot.height - h]), w, h };
  plot.raise(tilesOf(rect), 1);
  return rect;
}

function overgrow(plot: Plot, trees: number): void {
  plot.repeat([2, 4], () => plot.roughen(plot.patch(1.1)));
  plot.scatter('tree', [trees, trees + 5]);
  plot.scatter('boulder', [3, 5]);
}

/** For two rows a river runs at most two tiles wide, where it is quickest to wade. */
function narrowed(river: readonly Tile[], row: number): Tile[] {
  const columnsIn = (y: number): number[] => river.flatMap((tile) => (tile.y === y ? tile.x : []));
  const neck = columnsIn(row - 1)
    .filter((x) => columnsIn(row + 2).includes(x))
    .toSorted((a, b) => a - b)
    .slice(0, 2);
  return river.filter(({ x, y }) => y < row || y > row + 1 || neck.includes(x));
}

export const PLACES = {
  forest: {
    label: 'Forest',
    lay(plot) {
      plot.repeat([1, 1], () => plot.hill());
      plot.cover(plot.patch(1.3), 'water');
      overgrow(plot, 22);
    },
  },
  ford: {
    label: 'River ford',
    lay(plot) {
      const bank = Math.ceil(plot.width / 5);
      plot.hill({ ...plot.bounds, x: plot.chance.pick([0, plot.width - bank]), w: bank });
      plot.cover(narrowed(plot.course(1.6), plot.chance.within([2, plot.height - 4])), 'water');
      overgrow(plot, 8);
    },
  },
  ravine: {
    label: 'Ravine',
    lay(plot) {
      plot.repeat([1, 2], () => plot.hill());
      const ledge = plot.chance.pick([1, plot.height - 2]);
      const chasm = plot.course(1.2).filter(({ y }) => y !== ledge);
      plot.cover(chasm, 'chasm');
      plot.scatter('boulder', [4, 7]);
      overgrow(plot, 2);
    },
  },
  ruins: {
    label: 'Ruins',
    lay(plot) {
      plot.raise(tilesOf(plot.anyRect([3, 5], [3, 4])), 1);
      plot.repeat([3, 3], () => {
        const house = plot.anyRect([3, 6], [3, 5]);
        for (const side of sidesOf(house)) plot.wall(side, 62);
        plot.roughen(plot.patch(0.8, plot.anyTile(house)));
      });
      plot.scatter('pillar', [4, 6]);
      plot.scatter('statue', [1, 2]);
      plot.scatter('well', [1, 1]);
      plot.scatter('tree', [3, 5]);
    },
  },
  camp: {
    label: 'Stockade',
    lay(plot) {
      const x = Math.floor(plot.width / 2) + plot.chance.within([-1, 1]);
      const yard = { x: x + 1, y: 0, w: plot.width - x - 1, h: plot.height };
      plot.wall([x, 0, x, plot.height], 78);
      plot.roughen(tilesOf({ x: x - 2, y: 0, w: 1, h: plot.height }).filter(() => plot.chance.percent(80)));
      for (const y of [0, plot.height - 3]) plot.raise(tilesOf({ x, y, w: 2, h: 3 }), 1);
      for (const kind of ['crate', 'barrel', 'bed', 'brazier', 'rack'])
        plot.repeat([1, 3], () => plot.furnish([plot.anyTile(yard)], kind));
      plot.repeat([6, 9], () => plot.furnish([plot.anyTile({ ...plot.bounds, w: x - 2 })], 'tree'));
    },
  },
  hall: {
    label: 'Great hall',
    lay(plot) {
      enclose(plot);
      const middle = Math.floor(plot.height / 2);
      plot.raise(tilesOf({ x: plot.width - 2, y: middle - 3, w: 2, h: 7 }), 1);
      plot.raise(tilesOf({ x: 3, y: plot.chance.pick([0, plot.height - 2]), w: plot.width - 6, h: 2 }), 1);
      plot.furnish([{ x: plot.width - 1, y: middle }], 'throne');
      const flanks = [middle - 3, middle + 3].map((y) => ({ x: plot.width - 1, y }));
      plot.furnish(flanks, 'statue');
      plot.furnish(aisle(plot, Math.floor(plot.height / 4), plot.chance.within([3, 4])), 'pillar');
      plot.furnish(aisle(plot, 0, 5, 4), 'brazier');
      plot.repeat([1, 2], () => plot.furnish(tilesOf(plot.anyRect([3, 4], [1, 1])), 'table'));
      plot.repeat([1, 2], () => plot.roughen(plot.patch(0.7)));
    },
  },
  tavern: {
    label: 'Tavern',
    lay(plot) {
      enclose(plot);
      const gallery = platform(plot, Math.floor(plot.width / 3), 3);
      const isBelow = gallery.y === 0;
      const counter = { x: Math.floor(plot.width / 3), y: isBelow ? plot.height - 3 : 2, w: 5, h: 1 };
      plot.furnish(tilesOf(counter), 'table');
      plot.furnish(tilesOf({ ...counter, y: isBelow ? plot.height - 1 : 0, w: 4 }), 'barrel');
      plot.furnish(aisle(plot, Math.floor(plot.height / 3), 6, 4), 'pillar');
      plot.repeat([7, 9], () => plot.furnish(tilesOf(plot.anyRect([1, 2], [1, 1])), 'table'));
      plot.furnish(plot.chance.shuffled(rimOf(plot.bounds)).slice(0, 5), 'crate');
      plot.repeat([2, 3], () => plot.roughen(tilesOf(plot.anyRect([1, 2], [1, 2]))));
    },
  },
  crypt: {
    label: 'Crypt',
    lay(plot) {
      enclose(plot);
      const gap = plot.chance.within([3, 4]);
      for (const { x, y } of aisle(plot, 0, gap, 3)) plot.wall(y === 0 ? [x, 0, x, 2] : [x, y - 1, x, y + 1]);
      plot.furnish(aisle(plot, 0, gap, 1), 'sarcophagus');
      const shrine = { x: Math.floor(plot.width / 2) - 1, y: Math.floor(plot.height / 2) - 1, w: 3, h: 3 };
      plot.raise(tilesOf(shrine), 1);
      plot.furnish(tilesOf(grown(shrine, -1)), 'altar');
      plot.furnish(aisle(plot, Math.floor(plot.height / 4) + 1, gap, 3), 'pillar');
      plot.scatter('urn', [3, 5]);
      plot.repeat([2, 3], () => plot.roughen(plot.patch(0.9)));
    },
  },
  cavern: {
    label: 'Cavern',
    lay(plot) {
      plot.cover(plot.patch(1.4), 'water');
      plot.cover(plot.patch(0.9), 'chasm');
      plot.hill();
      const rim = rimOf(plot.bounds);
      const bulges = rim.filter(() => plot.chance.percent(18)).flatMap((at) => plot.patch(0.9, at));
      plot.cover([...rim, ...bulges], 'rock');
      plot.repeat([1, 2], () => plot.cover(plot.patch(0.8), 'rock'));
      plot.repeat([3, 4], () => plot.roughen(plot.patch(1)));
      plot.scatter('stalagmite', [12, 16]);
      plot.scatter('mushroom', [4, 7]);
    },
  },
} satisfies Record<string, PlaceType>;

/** Undefined for a place that this release does not have. */
export const placeNamed = (key: string): PlaceType | undefined => (PLACES as Record<string, PlaceType>)[key];
