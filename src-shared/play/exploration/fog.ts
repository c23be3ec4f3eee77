import { isLifted, runsOf } from '../../field/fog';
import type { Tile } from '../../field/geometry';
import { counted } from '../../text';
import type { CommandOf } from '../commands';
import type { Room } from '../dungeon/model';
import { readNumber } from '../fields';
import { requireOnField } from '../painting';
import type { Ruling } from '../ruling';
import type { PlayState } from '../state';
import type { Lifting } from './facts';
import { explorersOf } from './party';
import { roomAt, roomOf, roomTitle, tilesOfRoom } from './rooms';
import { visitOf } from './state';
import { eyesOf, SIGHT_RANGE, Vision, type Eye } from './vision';

export const LIFTINGS: Record<Lifting, string> = {
  sight: 'by sight',
  room: 'by room',
  hand: 'by hand',
};

function lift<Sheet>(ruling: Ruling<Sheet>, tiles: readonly Tile[]): void {
  const { fog } = visitOf(ruling.state).memory;
  const rects = runsOf(tiles.filter((tile) => !isLifted(fog, tile)));
  if (rects.length > 0) ruling.emit({ type: 'fogSet', rects, lifted: true });
}

/** The party comes into a room, or opens a door on it. `at` is the tile just inside. */
export function reachRoom<Sheet>(ruling: Ruling<Sheet>, room: Room, at: Tile, isShown: boolean): void {
  const visit = visitOf(ruling.state);
  const { lifting } = ruling.state.exploration;
  if (lifting === 'room' || (lifting === 'sight' && isShown))
    lift(ruling, new Vision(ruling.state).roomFrom(room, at));
  if (visit.room === room.id) return;
  if (!visit.memory.entered.includes(room.id))
    ruling.tell({ text: roomTitle(room), tone: 'turn', about: [] });
  ruling.emit({ type: 'roomReached', room: room.id });
}

/** Every tile that a hero who can see has stepped on within this step, in order. */
function trodden<Sheet>({ facts, state }: Ruling<Sheet>): Eye[] {
  const heroes = new Set(explorersOf(state).map(({ id }) => id));
  return facts
    .slice(facts.findLastIndex(({ type }) => type === 'levelEntered') + 1)
    .flatMap((fact) =>
      fact.type === 'creatureMoved' && heroes.has(fact.creature)
        ? fact.path.map((at) => ({ creature: fact.creature, at }))
        : [],
    );
}

function followRooms<Sheet>(ruling: Ruling<Sheet>, steps: readonly Eye[]): void {
  const { level } = visitOf(ruling.state);
  const opened = ruling.facts.findLast((fact) => fact.type === 'roomReached');
  const entries = new Map<Room, Tile>();
  for (const { at } of steps) {
    const room = roomAt(level, at);
    if (room && !entries.has(room)) entries.set(room, at);
  }
  for (const [room, at] of entries) {
    const { memory } = visitOf(ruling.state);
    if (!memory.entered.includes(room.id) || ruling.state.exploration.lifting === 'room')
      reachRoom(ruling, room, at, false);
  }
  const foremost = steps[0] && ruling.creature(steps[0].creature).at;
  const room = opened?.room ?? (foremost && roomAt(level, foremost)?.id) ?? null;
  if (room !== visitOf(ruling.state).room) ruling.emit({ type: 'roomReached', room });
}

/** Lifts the fog from what a step has brought into view. Fog that was put back stays until something changes. */
export function lookAround<Sheet>(ruling: Ruling<Sheet>, before: PlayState): void {
  const steps = trodden(ruling);
  const { field, exploration } = ruling.state;
  if (steps.length > 0) followRooms(ruling, steps);
  const hasChanged =
    steps.length > 0 ||
    field !== before.field ||
    exploration.torch !== before.exploration.torch ||
    exploration.lifting !== before.exploration.lifting ||
    explorersOf(ruling.state).length > explorersOf(before).length;
  if (!hasChanged || exploration.lifting === 'hand') return;
  const { level } = visitOf(ruling.state);
  const seen = new Vision(ruling.state, [...eyesOf(ruling.state), ...steps]).newlySeen();
  lift(ruling, exploration.lifting === 'room' ? seen.filter((tile) => !roomAt(level, tile)) : seen);
}

export function brushFog<Sheet>(ruling: Ruling<Sheet>, { rect, lifted }: CommandOf<'fogBrush'>): void {
  visitOf(ruling.state);
  requireOnField(ruling, rect);
  ruling.announce(`${lifted ? 'Fog lifts from' : 'Fog covers'} ${counted(rect.w * rect.h, 'tile')}`);
  ruling.emit({ type: 'fogSet', rects: [rect], lifted });
}

export function fogRoom<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'fogRoom'>): void {
  const room = roomOf(visitOf(ruling.state), command.room);
  ruling.announce(`${command.lifted ? 'Reveal' : 'Cover'} ${roomTitle(room)}`);
  ruling.emit({ type: 'fogSet', rects: runsOf(tilesOfRoom(room)), lifted: command.lifted });
}

export function setLifting<Sheet>(ruling: Ruling<Sheet>, { lifting }: CommandOf<'fogLifting'>): void {
  ruling.announce(`Fog lifts ${LIFTINGS[lifting]}`);
  ruling.emit({ type: 'liftingSet', lifting });
}

export function setTorch<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'torch'>): void {
  const range = readNumber('The light’s range, in tiles,', command.range, 0, SIGHT_RANGE);
  const bearers = command.bearer === undefined ? [] : [ruling.creature(command.bearer)];
  const who = bearers[0]?.name ?? 'Everyone';
  if (range === 0) ruling.announce('The party’s light is out');
  else ruling.announce(`${who} carries a light of ${counted(range, 'tile')}`, bearers);
  ruling.emit({ type: 'torchSet', torch: { range, bearer: command.bearer ?? null } });
}
