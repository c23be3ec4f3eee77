import { uniq } from 'es-toolkit';
import { chestsOf } from '../../features/spoils/plunder';
import type { Door } from '../../grid/battlefield';
import { overlaps } from '../../grid/geometry';
import type { Dungeon, Level, PlacedTrap, Room, RoomFoe, Stair } from '../../model/dungeon';
import { allOf } from '../../util/text';
import { tallied } from '../lists';
import { rectAtDoor } from './building';
import { keyHeading, scanForRoom, withEachRoom } from './digging';
import { stairsOf } from './levels';

export const SURPRISED = { nobody: 'Nobody', party: 'The party', foes: 'The foes' };

export const trapsIn = ({ traps }: Level, { rects }: Room): PlacedTrap[] =>
  traps.filter(({ rect }) => rects.some((each) => overlaps(each, rect)));

export const doorsOf = (level: Level, { rects }: Room): Door[] =>
  level.field.doors.filter((door) => rects.some((rect) => overlaps(rect, rectAtDoor(level, door))));

/** Such as "3 × Goblin and Ogre (hidden)". */
export const foesText = (foes: readonly RoomFoe[]): string =>
  allOf(tallied(foes.map(({ name, hidden }) => (hidden ? `${name} (hidden)` : name))));

export function stairPlace(level: Level, stair: Stair): string {
  const room = scanForRoom(level, stair.at);
  return `${level.name}, ${room ? keyHeading(room) : `at ${stair.at.x},${stair.at.y}`}`;
}

export function whereStairLeads(dungeon: Dungeon, { to }: Stair): string {
  const end = stairsOf(dungeon).find(({ stair }) => stair.id === to);
  return end ? `to ${stairPlace(end.level, end.stair)}` : 'out of the dungeon';
}

/** Gives a room a new number. The room that had that number, on whichever level, takes the old one. */
export function renumbered(dungeon: Dungeon, room: Room, number: number): Dungeon {
  const renumber = (each: Room): Room => {
    if (each.id === room.id) return { ...each, number };
    return each.number === number ? { ...each, number: room.number } : each;
  };
  return { ...dungeon, levels: dungeon.levels.map((level) => withEachRoom(level, renumber)) };
}

export const parcelIdsOn = (level: Level): string[] =>
  uniq([...level.rooms, ...chestsOf(level)].flatMap(({ parcels = [] }) => parcels));
