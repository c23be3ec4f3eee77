import { upperFirst } from 'es-toolkit';
import type { Level, Room } from '../../../model/dungeon';
import type { ParcelSize } from '../../parcels';
import { keyNote } from './doors';
import type { Filling, Role } from './filling';
import { isInRoom } from './site';

const HIDING_PLACES = [
  'under a loose stone',
  'in a crack of the wall',
  'in a rotted bag',
  'trodden into the dirt',
];

const PARCELS: Partial<Record<Role, { size: ParcelSize; percent: number }>> = {
  trap: { size: 'small', percent: 50 },
  guard: { size: 'small', percent: 100 },
  ambush: { size: 'small', percent: 100 },
  lair: { size: 'medium', percent: 100 },
  vault: { size: 'large', percent: 100 },
};

/** What belongs to the place, and is the same for any party. */
export function oddmentsFor({ field }: Level, { number }: Room, { theme, role, chance }: Filling): string {
  const luck = chance.apart('oddments');
  const trinket = luck.pick(theme.trinkets);
  return [
    ...(role === 'empty' && luck.percent(50) ? [`${trinket}, ${luck.pick(HIDING_PLACES)}`] : []),
    ...(role === 'lair' || role === 'vault' ? [trinket] : []),
    ...(field.doors.some(({ note }) => note === keyNote(number))
      ? ['an iron key, for a locked door on this level']
      : []),
  ]
    .map((find) => `- ${upperFirst(find)}`)
    .join('\n');
}

/** A room's parcel goes in its chest, where it has one. */
export function withParcel(level: Level, room: Room, { role, chance, stow }: Filling): Level {
  const [due, luck] = [PARCELS[role], chance.apart('parcel')];
  const chest = level.field.scenery.find(({ name, at }) => name === 'Chest' && isInRoom(room, at));
  const parcels = stow && due && luck.percent(due.percent) ? [stow(room.name, due.size, luck)] : [];
  const scenery = level.field.scenery.map((thing) => (thing === chest ? { ...thing, parcels } : thing));
  return {
    ...level,
    field: chest ? { ...level.field, scenery } : level.field,
    rooms: level.rooms.map((each) =>
      each.id === room.id ? { ...each, parcels: chest ? [] : parcels } : each,
    ),
  };
}
