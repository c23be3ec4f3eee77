import { omit, sum } from 'es-toolkit';
import type { Level } from '../../model/dungeon';
import { allOf, counted } from '../../util/text';
import { withField } from '../dungeon/digging';
import { levelsIn, NOTHING, type BundleContents } from './bundle';

const bare = (level: Level): Level => ({
  ...withField(level, {
    doors: level.field.doors.map((door) => omit(door, ['difficulty'])),
    scenery: level.field.scenery.map((thing) => omit(thing, ['parcels'])),
  }),
  rooms: level.rooms.map((room) => ({ ...omit(room, ['parcels']), foes: [], surprised: 'nobody' })),
  traps: [],
});

/** Strips another game's dungeon to its maps and its key. `leftOut` says what else it had, if anything. */
export function bareMapOf(whole: BundleContents): { contents: BundleContents; leftOut: string } {
  const { dungeon, encounters, parcels } = whole;
  const levels = levelsIn(whole);
  const doors = levels.flatMap(({ field }) => field.doors).filter((door) => door.difficulty !== undefined);
  const counts: [count: number, one: string, many?: string][] = [
    [sum(levels.flatMap(({ rooms }) => rooms.map(({ foes }) => foes.length))), 'foe'],
    [sum(levels.map(({ traps }) => traps.length)), 'trap'],
    [parcels.length, 'parcel of loot', 'parcels of loot'],
    [encounters.length, 'encounter'],
    [doors.length, 'door’s difficulty', 'doors’ difficulties'],
  ];
  return {
    contents: { ...NOTHING, dungeon: dungeon && { ...dungeon, levels: levels.map(bare) } },
    leftOut: allOf(counts.filter(([count]) => count > 0).map((each) => counted(...each))),
  };
}
