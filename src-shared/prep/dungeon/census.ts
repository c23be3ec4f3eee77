import { sum, sumBy } from 'es-toolkit';
import { GROUNDS } from '../../grid/battlefield';
import type { Dungeon, Level } from '../../model/dungeon';
import { withCommas } from '../../util/text';

const floorOf = ({ field }: Level): number =>
  sum(field.ground.map((row) => row.replaceAll(GROUNDS.rock.mark, '').length));

const secretDoorsOf = ({ field }: Level): number => field.doors.filter(({ secret }) => secret).length;

const COUNTS = {
  floorTiles: ['tile of floor', 'tiles of floor', floorOf],
  rooms: ['room', 'rooms', ({ rooms }) => rooms.length],
  doors: ['door', 'doors', ({ field }) => field.doors.length],
  secretDoors: ['of them secret', 'of them secret', secretDoorsOf],
  stairs: ['stair', 'stairs', ({ stairs }) => stairs.length],
  scenery: ['piece of scenery', 'pieces of scenery', ({ field }) => field.scenery.length],
  lights: ['light', 'lights', ({ lights }) => lights.length],
  foes: ['foe', 'foes', ({ rooms }) => sumBy(rooms, ({ foes }) => foes.length)],
  traps: ['trap', 'traps', ({ traps }) => traps.length],
} satisfies Record<string, [string, string, (level: Level) => number]>;

export const countOf = ({ levels }: Dungeon, what: keyof typeof COUNTS): number =>
  sum(levels.map(COUNTS[what][2]));

/** Such as "1,200 doors", or nothing for 0. */
export const ifAny = (count: number, one: string, many: string = `${one}s`): string[] =>
  count > 0 ? [`${withCommas(count)} ${count === 1 ? one : many}`] : [];

/** Counts a dungeon's contents, such as "11 rooms". Counts of 0 are left out. */
export const censusOf = (dungeon: Dungeon): string[] =>
  Object.values(COUNTS).flatMap(([one, many, countIn]) => ifAny(sumBy(dungeon.levels, countIn), one, many));
