import { uniq } from 'es-toolkit';
import { roomAt } from '../../features/rooms/rooms';
import { chestsOf } from '../../features/spoils/plunder';
import type { Door } from '../../grid/battlefield';
import { overlaps } from '../../grid/geometry';
import type { Dungeon, Level, PlacedTrap, Room, RoomFoe, Stair } from '../../model/dungeon';
import { allOf } from '../../util/text';
import { rectAtDoor } from './building';
import { roomAt, roomTitle } from './digging';
import { stairsOf } from './levels';

export const SURPRISED = { nobody: 'Nobody', party: 'The party', foes: 'The foes' };

export const trapsIn = ({ traps }: Level, { rects }: Room): PlacedTrap[] =>
  traps.filter(({ rect }) => rects.some((each) => overlaps(each, rect)));

export const doorsOf = (level: Level, { rects }: Room): Door[] =>
  level.field.doors.filter((door) => rects.some((rect) => overlaps(rect, rectAtDoor(level, door))));

/** Such as "3 × Goblin and Ogre (hidden)". */
export function foesText(foes: readonly RoomFoe[]): string {
  const counts = new Map<string, number>();
  for (const { name, hidden } of foes) {
    const label = hidden ? `${name} (hidden)` : name;
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  return allOf([...counts].map(([label, count]) => (count > 1 ? `${count} × ${label}` : label)));
}

export function stairPlace(level: Level, stair: Stair): string {
  const room = roomAt(level, stair.at);
  return `${level.name}, ${room ? roomTitle(room) : `at ${stair.at.x},${stair.at.y}`}`;
}

export function whereStairLeads(dungeon: Dungeon, { to }: Stair): string {
  const end = stairsOf(dungeon).find(({ stair }) => stair.id === to);
  return end ? `to ${stairPlace(end.level, end.stair)}` : 'out of the dungeon';
}

/** The room that had the number, on whichever level, takes this one's. */
export function renumbered(dungeon: Dungeon, room: Room, number: number): Dungeon {
  const renumber = (each: Room): Room =>
    each.id === room.id
      ? { ...each, number }
      : each.number === number
        ? { ...each, number: room.number }
        : each;
  return {
    ...dungeon,
    levels: dungeon.levels.map((level) => ({ ...level, rooms: level.rooms.map(renumber) })),
  };
}

export const parcelIdsOn = (level: Level): string[] =>
  uniq([...level.rooms, ...chestsOf(level)].flatMap(({ parcels = [] }) => parcels));
