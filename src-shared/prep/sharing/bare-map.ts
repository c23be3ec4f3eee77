import { sum } from 'es-toolkit';
import type { Level } from '../../model/dungeon';
import { allOf, counted } from '../../util/text';
import { levelsIn, NOTHING, type Contents } from './bundle';

const without = <Thing extends object>(thing: Thing, key: keyof Thing): Thing =>
  Object.fromEntries(Object.entries(thing).filter(([each]) => each !== key)) as Thing;

const bare = (level: Level): Level => ({
  ...level,
  field: {
    ...level.field,
    doors: level.field.doors.map((door) => without(door, 'difficulty')),
    scenery: level.field.scenery.map((thing) => without(thing, 'parcels')),
  },
  rooms: level.rooms.map((room) => ({ ...without(room, 'parcels'), foes: [], surprised: 'nobody' })),
  traps: [],
});

/** What any game can use of another's dungeon: its maps and its key. `leftOut` says what else it had, if anything. */
export function bareMapOf(whole: Contents): { contents: Contents; leftOut: string } {
  const { dungeon, encounters, parcels } = whole;
  const levels = levelsIn(whole);
  const doors = levels.flatMap(({ field }) =>
    field.doors.filter(({ difficulty }) => difficulty !== undefined),
  );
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
