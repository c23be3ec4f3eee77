import { isLifted } from '../../field/fog';
import { squareAt, tilesOf } from '../../field/geometry';
import { refuse } from '../../refusal';
import type { CommandOf } from '../commands';
import type { Room } from '../dungeon/model';
import { leaveEndedFight, markSurprise } from '../fight';
import type { Ruling } from '../ruling';
import { heroesIn, stageOf, type PlayState } from '../state';
import { silenceAlarm } from '../traps/laying';
import { tilesApart } from '../traps/places';
import { muster } from './mustering';
import { isStanding } from './party';
import { joinFight } from './room-fights';
import { fightIn, foesOf, hasBegun } from './room-foes';
import { isUnmet, lurkersIn, roomAt, roomOf, roomTitle, waitingIn } from './rooms';
import { visitOf, type Visit } from './state';
import { settleDeparted } from './survivors';
import { Vision } from './vision';

/** Clears a finished fight away, so that exploring goes on. */
export function moveOn<Sheet>(ruling: Ruling<Sheet>): void {
  const before = ruling.state;
  leaveEndedFight(ruling);
  if (before.exploration.visit) settleDeparted(ruling, before);
}

/** Foes wait in it, or its fight has yet to begin and has waves to send. */
export function isHeld(visit: Visit, room: Room): boolean {
  const fight = fightIn(visit, room.id);
  return lurkersIn(visit, room).length > 0 || (!!fight && !hasBegun(visit, fight) && fight.waves.length > 0);
}

/** Brings a room's waiting foes to the table, and its fight with them. */
export function wakeRoom<Sheet>(ruling: Ruling<Sheet>, room: Room): void {
  moveOn(ruling);
  joinFight(ruling, room);
  muster(ruling, waitingIn(visitOf(ruling.state), room));
}

function surprisedIn(state: PlayState, room: Room): string[] {
  const visit = visitOf(state);
  const party = fightIn(visit, room.id)?.partySurprised ?? (room.surprised === 'party' ? { but: [] } : null);
  const but: readonly string[] | undefined = party?.but;
  const foes = foesOf(visit, room).flatMap(({ id, surprised }) => (surprised ? id : []));
  return [
    ...heroesIn(state).flatMap(({ id }) => (but && !but.includes(id) ? id : [])),
    ...visit.roused.flatMap(({ creature, lurker }) => (foes.includes(lurker) ? creature : [])),
  ];
}

/** Marks whoever the room's key or its fight says is surprised, where the fight has not started. */
export function springSurprise<Sheet>(ruling: Ruling<Sheet>, room: Room): void {
  const { state, system } = ruling;
  const targets = surprisedIn(state, room).filter((id) => !state.fight.surprised.includes(id));
  if (targets.length > 0 && system.surprise && stageOf(state) === 'setup')
    markSurprise(ruling, { type: 'surprise', targets, surprised: true });
}

export function rouse<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'rouse'>): void {
  const room = roomOf(visitOf(ruling.state), command.room);
  ruling.name(`The encounter in ${roomTitle(room)}`);
  moveOn(ruling);
  const visit = visitOf(ruling.state);
  if (!isHeld(visit, room)) refuse(`Nobody waits in ${roomTitle(room)}.`);
  wakeRoom(ruling, room);
  if (isUnmet(visit, room)) springSurprise(ruling, room);
}

/** An alarm wakes the nearest room in which foes wait. They are not surprised. */
export function answerAlarm<Sheet>(ruling: Ruling<Sheet>): void {
  const { alarm } = ruling.state;
  if (!alarm) return;
  const visit = visitOf(ruling.state);
  const gap = ({ rects }: Room): number =>
    Math.min(...rects.map((rect) => tilesApart(rect, squareAt(alarm))));
  const [room] = visit.level.rooms
    .filter((each) => lurkersIn(visit, each).length > 0)
    .sort((a, b) => gap(a) - gap(b));
  silenceAlarm(ruling);
  ruling.tell({ text: room ? `The alarm wakes ${roomTitle(room)}` : 'Nobody is left to wake', about: [] });
  if (room) wakeRoom(ruling, room);
}

/** Reveals the foes that were only out of sight, once they stand where the fog has lifted and the party is looking. */
export function showFoes<Sheet>(ruling: Ruling<Sheet>): void {
  const { roused, memory, level, room } = visitOf(ruling.state);
  const unseen = roused.filter((each) => each.unseen);
  if (unseen.length === 0) return;
  const vision = new Vision(ruling.state);
  const here = level.rooms.find(({ id }) => id === room);
  for (const each of unseen) {
    const creature = ruling.creature(each.creature);
    const isSeen =
      isStanding(creature) &&
      tilesOf(squareAt(creature.at, creature.size)).some(
        (tile) => isLifted(memory.fog, tile) && ((here && roomAt(level, tile) === here) || vision.sees(tile)),
      );
    if (creature.hidden && !isSeen) continue;
    ruling.emit({ type: 'lurkerRoused', ...each, unseen: false });
    if (creature.hidden)
      ruling.emit({ type: 'creatureChanged', creature: creature.id, changes: { hidden: false } });
  }
}
