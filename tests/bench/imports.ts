import { bytesOf, donjonCells, importOf, png } from '../support/map-files';
import { interleaved, timeEach, type Figure } from './measure';

const range = (count: number) => Array.from({ length: count }, (_, at) => at);

/** Each gives a file `scale` times as large as its smallest, in all that it holds. */
const FILES: Record<string, [label: string, make: (scale: number) => unknown]> = {
  uvtt: [
    'Universal VTT',
    (scale) => ({
      format: 0.3,
      resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 200, y: 20 * scale }, pixels_per_grid: 16 },
      line_of_sight: range(10 * scale).map((row) => range(200).map((x) => ({ x, y: 2 * row + (x % 3) / 4 }))),
      portals: range(20 * scale).map((y) => ({
        bounds: [y, y + 1].map((end) => ({ x: 7, y: end })),
        closed: true,
      })),
      lights: range(20 * scale).map((y) => ({ position: { x: 9, y }, range: 4 })),
      image: png(3200, 320 * scale, 0).toString('base64'),
    }),
  ],
  watabou: [
    'One Page Dungeon',
    (scale) => {
      const corners = range(200 * scale).map((at) => ({ x: (at % 50) * 6, y: Math.floor(at / 50) * 6 }));
      const doors = corners.map(({ x, y }) => ({ x: x + 5, y: y + 2, dir: { x: 1, y: 0 }, type: 1 }));
      return {
        rects: [
          ...corners.map((at) => ({ ...at, w: 5, h: 5 })),
          ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 })),
        ],
        doors,
        notes: corners.map((pos, at) => ({ text: 'A chest.', ref: `${at + 1}`, pos })),
        water: corners,
      };
    },
  ],
  donjon: [
    'donjon',
    (scale) => {
      const band = ['1111111 ', '1111111D', '1111111 ', '.       '].map((part) => part.repeat(20));
      const idAt = (x: number, y: number) => 1 + (x >> 3) + 20 * (y >> 2);
      return {
        cell_bit: {},
        cells: donjonCells(range(4 * scale).flatMap(() => band)).map((row, y) =>
          row.map((bits, x) => (bits & 2 ? 2 | (idAt(x, y) << 6) : bits)),
        ),
        rooms: range(80 * scale).map((at) => ({
          id: at + 1,
          contents: { detail: { monster: ['2 x Mole'] } },
        })),
      };
    },
  ],
};

export function importFigures(): Figure[] {
  return Object.entries(FILES).flatMap(([key, [label, make]]): Figure[] => {
    const [small, large] = [bytesOf(make(1)), bytesOf(make(10))];
    const times = interleaved(9, {
      small: () => timeEach(10, () => importOf(small)),
      large: () => timeEach(1, () => importOf(large)),
    });
    const size = `${Math.round(large.length / 1024).toLocaleString('en-GB')} kB`;
    return [
      {
        key: `${key}ImportMillis`,
        label: `Importing ${size} of ${label}`,
        value: times.large / 1000,
        unit: 'ms',
      },
      {
        key: `${key}ImportRatio`,
        label: 'Against a map a tenth of the size',
        value: times.large / times.small,
        unit: 'x',
        limit: 15,
      },
    ];
  });
}
