import type { Battlefield } from '../../grid/battlefield';
import type { Tile } from '../../grid/geometry';
import type { Level, Room } from '../../model/dungeon';
import type { Campaign } from '../binder';
import { blankLevel } from '../dungeon/blank';
import { dungeonOf } from '../dungeon/dungeons';
import type { Encounter, Group } from './model';

/** A bare field as a level, so that the dungeon editor's tools and patches work on it. */
export const levelOver = (field: Battlefield): Level => ({ ...blankLevel('field', '', 1, 1), field });

/** Where an encounter is fought. The level holds the dungeon's traps, and none of the encounter's own. */
export interface Setting {
  level: Level;
  room?: Room;
}

/** Undefined where it has no ground, or its room has been deleted. */
export function groundOf(
  campaign: Campaign,
  { field, room: address }: Pick<Encounter, 'field' | 'room'>,
): Setting | undefined {
  if (!address) return field ? { level: levelOver(field) } : undefined;
  const level = dungeonOf(campaign, address.dungeon)?.levels.find(({ id }) => id === address.level);
  const room = level?.rooms.find(({ id }) => id === address.id);
  return level && room && { level, room };
}

/** Where each side gathers on a field, until the DM places it. */
export function campsOn({ width, height }: Pick<Battlefield, 'width' | 'height'>): {
  party: Tile;
  foes: Tile;
} {
  const [edge, y] = [Math.floor(width / 6), Math.floor(height / 2)];
  return { party: { x: edge, y }, foes: { x: width - 1 - edge, y } };
}

/** The foes with which a dungeon stocks an encounter's room, kind by kind, but for those that it has taken over. */
export function stockOf(room: Room | undefined, encounter: Pick<Encounter, 'room'>): Group[] {
  const foes = room?.foes.filter(({ id }) => !encounter.room?.replaces?.includes(id)) ?? [];
  return foes
    .filter((roomFoe) => foes.find(({ foe }) => foe === roomFoe.foe) === roomFoe)
    .map(({ id, foe, name }) => ({
      id,
      foe,
      name,
      traits: {},
      wave: null,
      members: foes
        .filter((roomFoe) => roomFoe.foe === foe)
        .map(({ at, hidden }) => ({ at, hidden, surprised: room?.surprised === 'foes' })),
    }));
}
