import { dequal } from 'dequal';
import type { Room } from '../../model/dungeon';
import type { RoomFight } from '../../model/encounter';
import type { StepContext } from '../../rules/context';
import { fightIn, foesOfFight, hasBegun, straysIn, trapsOf } from '../rooms/room-foes';
import { visitOf } from '../rooms/rooms';
import { layTraps } from '../traps/laying';

/** Starts this as the room's fight, from its beginning. A fight that was begun before gets all its foes back. */
export function restartFight(ctx: StepContext, room: Room, fight: RoomFight): void {
  const visit = visitOf(ctx.state);
  if (hasBegun(visit, fight)) {
    ctx.emit({ type: 'roomFoesRenewed', roomFoes: foesOfFight(fight, room).map(({ id }) => id) });
    for (const { id } of straysIn(visit, room))
      ctx.emit({ type: 'roomFoeSettled', roomFoe: id, foeStatus: 'gone' });
  }
  if (!visit.fights?.some((copied) => dequal(copied, fight))) ctx.emit({ type: 'roomFightCopied', fight });
  ctx.emit({ type: 'roomFightBegan', room: room.id, origin: fight.origin });

  const was = trapsOf(visit);
  const now = trapsOf(visitOf(ctx.state));
  const statuses = Object.fromEntries(ctx.state.traps.map(({ id, status }) => [id, status]));
  const fresh = now.filter((trap) => !was.some((old) => dequal(old, trap)));
  const stale = was.filter((old) => !now.some((trap) => dequal(old, trap)));
  const ids = [...stale, ...fresh].flatMap(({ id }) => (id in statuses ? id : []));
  if (ids.length > 0) ctx.emit({ type: 'trapsRemoved', ids });
  layTraps(ctx, fresh, { ...visit.memory.traps, ...statuses });
}

/** Puts a room's fight on the table, beside any other, with the waves that have not come. They count rounds from now. */
export function joinFight(ctx: StepContext, room: Room): void {
  const fight = fightIn(visitOf(ctx.state), room.id);
  const {
    encounter,
    fight: { round },
  } = ctx.state;
  if (!fight || encounter?.rooms?.includes(room.id)) return;
  const { origin, name } = fight;
  if (!hasBegun(visitOf(ctx.state), fight)) ctx.emit({ type: 'roomFightBegan', room: room.id, origin });
  const progress = visitOf(ctx.state).memory.fights?.[room.id];
  if (!progress || progress.isWon) return;
  const roundsGone = Math.max(0, (round ?? 0) - 1);
  const waves = fight.waves
    .filter(({ id }) => !progress.spentWaves.includes(id))
    .map((wave) => ({ ...wave, round: wave.round && wave.round + roundsGone }));
  const running = encounter ?? { origin, name, waves: [], reward: { parcels: [], experience: 0 } };
  ctx.emit({
    type: 'encounterSet',
    encounter: {
      ...running,
      waves: [...running.waves, ...waves],
      rooms: [...(running.rooms ?? []), room.id],
    },
  });
}
