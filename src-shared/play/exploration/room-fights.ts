import { dequal } from 'dequal';
import type { Room } from '../dungeon/model';
import type { RoomFight } from '../encounters/model';
import type { Ruling } from '../ruling';
import { layTraps } from '../traps/laying';
import { fightIn, foesOfFight, hasBegun, straysIn, trapsOf } from './room-foes';
import { visitOf } from './state';

/** Makes this the room's fight, from its beginning. One that was begun before gets all its foes back. */
export function restartFight<Sheet>(ruling: Ruling<Sheet>, room: Room, fight: RoomFight): void {
  const visit = visitOf(ruling.state);
  if (hasBegun(visit, fight)) {
    ruling.emit({ type: 'lurkersRenewed', lurkers: foesOfFight(fight, room).map(({ id }) => id) });
    for (const { id } of straysIn(visit, room))
      ruling.emit({ type: 'lurkerSettled', lurker: id, fate: 'gone' });
  }
  if (!visit.fights?.some((copied) => dequal(copied, fight))) ruling.emit({ type: 'roomFightCopied', fight });
  ruling.emit({ type: 'roomFightBegan', room: room.id, origin: fight.origin });

  const was = trapsOf(visit);
  const now = trapsOf(visitOf(ruling.state));
  const statuses = Object.fromEntries(ruling.state.traps.map(({ id, status }) => [id, status]));
  const fresh = now.filter((trap) => !was.some((old) => dequal(old, trap)));
  const stale = was.filter((old) => !now.some((trap) => dequal(old, trap)));
  const ids = [...stale, ...fresh].flatMap(({ id }) => (id in statuses ? id : []));
  if (ids.length > 0) ruling.emit({ type: 'trapsRemoved', ids });
  layTraps(ruling, fresh, { ...visit.memory.traps, ...statuses });
}

/** Puts a room's fight on the table, beside any other, with the waves that have not come. They count rounds from now. */
export function joinFight<Sheet>(ruling: Ruling<Sheet>, room: Room): void {
  const fight = fightIn(visitOf(ruling.state), room.id);
  const {
    encounter,
    fight: { round },
  } = ruling.state;
  if (!fight || encounter?.rooms?.includes(room.id)) return;
  const { origin, name } = fight;
  if (!hasBegun(visitOf(ruling.state), fight)) ruling.emit({ type: 'roomFightBegan', room: room.id, origin });
  const progress = visitOf(ruling.state).memory.fights?.[room.id];
  if (!progress || progress.isWon) return;
  const roundsGone = Math.max(0, (round ?? 0) - 1);
  const waves = fight.waves
    .filter(({ id }) => !progress.spentWaves.includes(id))
    .map((wave) => ({ ...wave, round: wave.round && wave.round + roundsGone }));
  const running = encounter ?? { origin, name, waves: [], reward: { parcels: [], experience: 0 } };
  ruling.emit({
    type: 'encounterSet',
    encounter: {
      ...running,
      waves: [...running.waves, ...waves],
      rooms: [...(running.rooms ?? []), room.id],
    },
  });
}
