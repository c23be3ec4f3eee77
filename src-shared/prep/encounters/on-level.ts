import type { Level } from '../../model/dungeon';
import type { Campaign } from '../binder';
import { fightsOnLevel } from './encounters';
import { foeFigures, type StandingFigure } from './figures';
import type { Encounter } from './model';
import { arrangementOf } from './placing';

export interface PreparedFight {
  encounter: Encounter;
  /** The encounter's own foes, of every wave. */
  foes: StandingFigure[];
}

/** By the room's id, the fight that each room of a level would begin with. */
export function fightsOn(campaign: Campaign, dungeon: string, level: Level): Map<string, PreparedFight> {
  const fights = new Map<string, PreparedFight>();
  for (const encounter of fightsOnLevel(campaign, dungeon, level.id)) {
    const { room } = encounter;
    if (!room || fights.has(room.id) || !level.rooms.some(({ id }) => id === room.id)) continue;
    const foes = foeFigures(campaign, encounter, arrangementOf(campaign, encounter).groups);
    fights.set(room.id, { encounter, foes });
  }
  return fights;
}

/** A level's rooms and traps as those fights have them: with their traps, and without the foes that they took over. */
export function keyWith(
  { rooms, traps }: Level,
  fights: ReadonlyMap<string, PreparedFight>,
): Pick<Level, 'rooms' | 'traps'> {
  return {
    rooms: rooms.map((room) => {
      const replaces = fights.get(room.id)?.encounter.room?.replaces;
      return replaces ? { ...room, foes: room.foes.filter(({ id }) => !replaces.includes(id)) } : room;
    }),
    traps: [...traps, ...[...fights.values()].flatMap(({ encounter }) => encounter.traps)],
  };
}
