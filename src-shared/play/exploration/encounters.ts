import { isLifted } from '../../field/fog';
import { squareAt, tilesOf } from '../../field/geometry';
import { isInside } from '../../field/battlefield';
import { refuse } from '../../refusal';
import { distinct } from '../../text';
import type { CommandOf } from '../commands';
import type { Room } from '../dungeon/model';
import { leaveEndedFight, markSurprise } from '../fight';
import { setHp } from '../health';
import { addFoesAt } from '../roster';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import { findCreature, stageOf, type Creature, type PlayState } from '../state';
import { silenceAlarm } from '../traps/laying';
import { tilesApart } from '../traps/places';
import type { Fate } from './facts';
import { isStanding, makeRoom } from './party';
import { isUnmet, lurkersIn, roomAt, roomOf, roomTitle, waitingIn, type Waiting } from './rooms';
import { visitOf } from './state';
import { Vision } from './vision';

/** Foes of one kind join hidden, and `showFoes` reveals them. */
function muster<Sheet>(ruling: Ruling<Sheet>, kin: readonly Waiting[]): string[] {
  const [first] = kin;
  const foe = visitOf(ruling.state).foes.find(({ id }) => id === first?.foe);
  if (!first || !foe) {
    ruling.tell({ text: `${first?.name} is no longer in the bestiary, and stays away`, about: [] });
    for (const { id } of kin) ruling.emit({ type: 'lurkerSettled', lurker: id, fate: 'gone' });
    return [];
  }
  const { id: origin, name, traits, abilities } = foe;
  const onField = ({ at }: Waiting): Waiting['at'] | undefined =>
    isInside(fieldOf(ruling.state), squareAt(at)) ? at : undefined;
  const joining = { name, near: onField(first), traits: { ...traits, hidden: 'on' }, abilities, origin };
  const ids = addFoesAt(ruling, joining, kin.map(onField), (creature, nth) => {
    const lurker = kin[nth] ?? first;
    setHp(ruling, creature, Math.max(1, creature.maxHp - lurker.wounds), null);
    ruling.emit({ type: 'lurkerRoused', creature: creature.id, lurker: lurker.id, unseen: !lurker.hidden });
  });
  makeRoom(ruling, ids);
  return ids;
}

/** Clears a finished fight away, so that exploring goes on. */
export function moveOn<Sheet>(ruling: Ruling<Sheet>): void {
  const before = ruling.state;
  leaveEndedFight(ruling);
  if (before.exploration.visit) settleDeparted(ruling, before);
}

/** Brings a room's waiting foes to the table, and gives their ids. */
function wakeRoom<Sheet>(ruling: Ruling<Sheet>, room: Room): string[] {
  moveOn(ruling);
  const waiting = waitingIn(visitOf(ruling.state), room);
  return distinct(waiting.map(({ foe }) => foe)).flatMap((kind) =>
    muster(
      ruling,
      waiting.filter(({ foe }) => foe === kind),
    ),
  );
}

export function rouse<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'rouse'>): void {
  const room = roomOf(visitOf(ruling.state), command.room);
  ruling.name(`The encounter in ${roomTitle(room)}`);
  moveOn(ruling);
  const visit = visitOf(ruling.state);
  if (waitingIn(visit, room).length === 0) refuse(`Nobody waits in ${roomTitle(room)}.`);
  const isFirstMeeting = isUnmet(visit, room);
  const foes = wakeRoom(ruling, room);
  const party = ruling.state.creatures.flatMap(({ id, side }) => (side === 'party' ? id : []));
  const targets = { nobody: [], party, foes }[room.surprised];
  if (isFirstMeeting && targets.length > 0 && ruling.system.surprise && stageOf(ruling.state) === 'setup')
    markSurprise(ruling, { type: 'surprise', targets, surprised: true });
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

export const fateOf = ({ life, side, hp, maxHp, at }: Creature): Fate =>
  life === 'up' && side === 'foes' && hp > 0 ? { wounds: maxHp - hp, at } : 'gone';

/** Remembers the foes that have left the table. Those cleared away after a fight wait on, and those removed are gone. */
export function settleDeparted<Sheet>(ruling: Ruling<Sheet>, before: PlayState): void {
  const isClearedAway = ruling.state.fight.number !== before.fight.number;
  for (const { creature, lurker } of visitOf(ruling.state).roused) {
    if (findCreature(ruling.state, creature)) continue;
    const last = isClearedAway && findCreature(before, creature);
    ruling.emit({ type: 'lurkerSettled', lurker, fate: last ? fateOf(last) : 'gone' });
  }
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
