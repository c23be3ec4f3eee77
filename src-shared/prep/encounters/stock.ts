import type { Room } from '../../model/dungeon';
import type { Encounter, Group } from './model';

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
