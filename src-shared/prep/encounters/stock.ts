import type { Room } from '../../play/dungeon/model';
import type { Group } from './model';

/** The foes with which a dungeon stocks a room, kind by kind. */
export function stockOf(room: Room | undefined): Group[] {
  const foes = room?.foes ?? [];
  return foes
    .filter((lurker) => foes.find(({ foe }) => foe === lurker.foe) === lurker)
    .map(({ id, foe, name }) => ({
      id,
      foe,
      name,
      traits: {},
      wave: null,
      members: foes
        .filter((lurker) => lurker.foe === foe)
        .map(({ at, hidden }) => ({ at, hidden, surprised: room?.surprised === 'foes' })),
    }));
}
