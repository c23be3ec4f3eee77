import { uniqBy } from 'es-toolkit';
import type { Battlefield } from '../../grid/battlefield';
import type { Tile } from '../../grid/geometry';
import type { Level, Room } from '../../model/dungeon';
import type { Campaign } from '../binder';
import { blankLevel } from '../dungeon/blank';
import { dungeonOf } from '../dungeon/dungeons';
import type { Encounter, FoeGroup } from './model';

/** A bare field as a level, so that the dungeon editor's tools and patches work on it. */
export const levelOver = (field: Battlefield): Level => ({ ...blankLevel('field', '', 1, 1), field });

/** Where an encounter is fought. The level holds the dungeon's traps, and none of the encounter's own. */
export interface EncounterGround {
  level: Level;
  room?: Room;
}

/** Undefined where the encounter has no ground, or its room has been deleted. */
export function groundOf(
  campaign: Campaign,
  { field, room: address }: Pick<Encounter, 'field' | 'room'>,
): EncounterGround | undefined {
  if (!address) return field ? { level: levelOver(field) } : undefined;
  const level = dungeonOf(campaign, address.dungeon)?.levels.find(({ id }) => id === address.level);
  const room = level?.rooms.find(({ id }) => id === address.id);
  return level && room && { level, room };
}

export type Camps = Record<'party' | 'foes', Tile>;

/** Where each side gathers on a field, until the DM places it. */
export function campsOn({ width, height }: Pick<Battlefield, 'width' | 'height'>): Camps {
  const edge = Math.floor(width / 6);
  const y = Math.floor(height / 2);
  return { party: { x: edge, y }, foes: { x: width - 1 - edge, y } };
}

/**
 * The foes that the dungeon has in an encounter's room, grouped by kind, except those that the encounter has taken
 * over.
 */
export function roomGroupsOf(room: Room | undefined, encounter: Pick<Encounter, 'room'>): FoeGroup[] {
  const foes = room?.foes.filter(({ id }) => !encounter.room?.replaces?.includes(id)) ?? [];
  const surprised = room?.surprised === 'foes';
  return uniqBy(foes, ({ foe }) => foe).map(({ id, foe, name }) => {
    const members = foes
      .filter((each) => each.foe === foe)
      .map(({ at, hidden }) => ({ at, hidden, surprised }));
    return { id, foe, name, traits: {}, wave: null, members };
  });
}
