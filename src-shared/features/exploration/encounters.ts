import { isLifted } from '../../grid/fog';
import { squareAt, tilesOf } from '../../grid/geometry';
import type { Room } from '../../model/dungeon';
import type { Visit } from '../../model/exploration';
import { stageOf, teamIn, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { leaveEndedFight, markSurprise } from '../../rules/rounds/fight';
import { refuse } from '../../util/refusal';
import { fightIn, foesOf, hasBegun } from '../rooms/room-foes';
import {
  isUnmet,
  ROOM_ARG,
  roomAt,
  roomOf,
  roomTitle,
  visitOf,
  waitingFoesOf,
  waitingIn,
} from '../rooms/rooms';
import { silenceAlarm } from '../traps/laying';
import { tilesApart } from '../traps/places';
import { muster } from './mustering';
import { isStanding } from './party';
import { joinFight } from './room-fights';
import { settleDeparted } from './survivors';
import { Vision } from './vision';

/** Clears a finished fight away, so that exploring goes on. */
export function moveOn(ctx: StepContext): void {
  const before = ctx.state;
  leaveEndedFight(ctx);
  if (before.exploration.visit) settleDeparted(ctx, before);
}

/** Whether foes wait in a room, or its fight has yet to begin and has waves to send. */
export function isHeld(visit: Visit, room: Room): boolean {
  const fight = fightIn(visit, room.id);
  return (
    waitingFoesOf(visit, room).length > 0 || (!!fight && !hasBegun(visit, fight) && fight.waves.length > 0)
  );
}

/** Brings a room's waiting foes to the table, and its fight with them. */
export function wakeRoom(ctx: StepContext, room: Room): void {
  moveOn(ctx);
  joinFight(ctx, room);
  muster(ctx, waitingIn(visitOf(ctx.state), room));
}

function surprisedIn(state: PlayState, room: Room): string[] {
  const visit = visitOf(state);
  const party = fightIn(visit, room.id)?.partySurprised ?? (room.surprised === 'party' ? { but: [] } : null);
  const but: readonly string[] | undefined = party?.but;
  const foes = foesOf(visit, room).flatMap(({ id, surprised }) => (surprised ? id : []));
  return [
    ...teamIn(state).flatMap(({ id }) => (but && !but.includes(id) ? id : [])),
    ...visit.roused.flatMap(({ creature, roomFoe }) => (foes.includes(roomFoe) ? creature : [])),
  ];
}

/** Marks whoever the room's key or its fight says is surprised, where the fight has not started. */
export function springSurprise(ctx: StepContext, room: Room): void {
  const { state, system } = ctx;
  const targets = surprisedIn(state, room).filter((id) => !state.fight.surprised.includes(id));
  if (targets.length > 0 && system.round.surprise && stageOf(state) === 'setup')
    markSurprise(ctx, { targets, surprised: true });
}

export const rouse = defineCommand({
  label: 'Waking a room’s foes',
  args: { room: ROOM_ARG },
  decide(ctx, command): void {
    const room = roomOf(visitOf(ctx.state), command.room);
    ctx.name(`The encounter in ${roomTitle(room)}`);
    moveOn(ctx);
    const visit = visitOf(ctx.state);
    if (!isHeld(visit, room)) refuse(`Nobody waits in ${roomTitle(room)}.`);
    wakeRoom(ctx, room);
    if (isUnmet(visit, room)) springSurprise(ctx, room);
  },
});

/** An alarm wakes the nearest room in which foes wait. They are not surprised. */
export function answerAlarm(ctx: StepContext): void {
  const { alarm } = ctx.state;
  if (!alarm) return;
  const visit = visitOf(ctx.state);
  const gap = ({ rects }: Room): number =>
    Math.min(...rects.map((rect) => tilesApart(rect, squareAt(alarm))));
  const [room] = visit.level.rooms
    .filter((each) => waitingFoesOf(visit, each).length > 0)
    .sort((a, b) => gap(a) - gap(b));
  silenceAlarm(ctx);
  ctx.tell({ text: room ? `The alarm wakes ${roomTitle(room)}` : 'Nobody is left to wake', about: [] });
  if (room) wakeRoom(ctx, room);
}

/** Reveals the foes that were only out of sight, once they stand where the fog has lifted and the party is looking. */
export function showFoes(ctx: StepContext): void {
  const { roused, memory, level, room } = visitOf(ctx.state);
  const unseen = roused.filter((each) => each.unseen);
  if (unseen.length === 0) return;
  const vision = new Vision(ctx.state);
  const here = level.rooms.find(({ id }) => id === room);
  for (const each of unseen) {
    const creature = ctx.creature(each.creature);
    // A lair has no token to see, so it shows once the fight is on.
    const isSeen = creature.tokenless
      ? stageOf(ctx.state) === 'fighting'
      : isStanding(creature) &&
        tilesOf(squareAt(creature.at, creature.size)).some(
          (tile) =>
            isLifted(memory.fog, tile) && ((here && roomAt(level, tile) === here) || vision.sees(tile)),
        );
    if (creature.hidden && !isSeen) continue;
    ctx.emit({ type: 'roomFoeRoused', ...each, unseen: false });
    if (creature.hidden)
      ctx.emit({ type: 'creatureChanged', creature: creature.id, changes: { hidden: false } });
  }
}
