import { sum } from 'es-toolkit';
import { GROUNDS } from '../../grid/battlefield';
import type { Dungeon, Level } from '../../model/dungeon';
import { withCommas } from '../../util/text';

const floorOf = ({ field }: Level): number =>
  sum(field.ground.map((row) => row.replaceAll(GROUNDS.rock.mark, '').length));

const COUNTS = {
  floorTiles: ['tile of floor', 'tiles of floor', floorOf],
  rooms: ['room', 'rooms', ({ rooms }) => rooms.length],
  doors: ['door', 'doors', ({ field }) => field.doors.length],
  secretDoors: [
    'of them secret',
    'of them secret',
    ({ field }) => field.doors.filter(({ secret }) => secret).length,
  ],
  stairs: ['stair', 'stairs', ({ stairs }) => stairs.length],
  scenery: ['piece of scenery', 'pieces of scenery', ({ field }) => field.scenery.length],
  lights: ['light', 'lights', ({ lights }) => lights.length],
  foes: ['foe', 'foes', ({ rooms }) => sum(rooms.map(({ foes }) => foes.length))],
  traps: ['trap', 'traps', ({ traps }) => traps.length],
} satisfies Record<string, [string, string, (level: Level) => number]>;

export const countOf = ({ levels }: Dungeon, what: keyof typeof COUNTS): number =>
  sum(levels.map(COUNTS[what][2]));

/** What a dungeon holds, such as "11 rooms", without what it has none of. */
export const censusOf = (dungeon: Dungeon): string[] =>
  Object.values(COUNTS).flatMap(([one, many, countIn]) => {
    const count = sum(dungeon.levels.map(countIn));
    return count > 0 ? `${withCommas(count)} ${count === 1 ? one : many}` : [];
  });
