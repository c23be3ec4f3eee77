import { readNumber } from '../../forms/fields';
import { isLifted, runsOf } from '../../grid/fog';
import type { Tile } from '../../grid/geometry';
import type { Room } from '../../model/dungeon';
import type { FogMode } from '../../model/level';
import type { PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { counted } from '../../util/text';
import { requireOnField } from '../map-editing/painting';
import { inDungeon, ROOM_ARG, roomAt, roomOf, roomTitle, tilesOfRoom, visitOf } from '../rooms/rooms';
import { explorersOf } from './party';
import { eyesOf, SIGHT_RANGE, Vision, type Eye } from './vision';
import * as arg from '../../rules/commands/args';

export const FOG_MODES: Record<FogMode, string> = {
  sight: 'by sight',
  room: 'by room',
  hand: 'by hand',
};

function lift(ctx: StepContext, tiles: readonly Tile[]): void {
  const { fog } = visitOf(ctx.state).memory;
  const rects = runsOf(tiles.filter((tile) => !isLifted(fog, tile)));
  if (rects.length > 0) ctx.emit({ type: 'fogSet', rects, lifted: true });
}

/** The party comes into a room, or opens a door on it. `at` is the tile just inside. */
export function reachRoom(ctx: StepContext, room: Room, at: Tile, isShown: boolean): void {
  const visit = visitOf(ctx.state);
  const { fogMode } = ctx.state.exploration;
  if (fogMode === 'room' || (fogMode === 'sight' && isShown))
    lift(ctx, new Vision(ctx.state).roomFrom(room, at));
  if (visit.room === room.id) return;
  if (!visit.memory.entered.includes(room.id)) ctx.tell({ text: roomTitle(room), tone: 'turn', about: [] });
  ctx.emit({ type: 'roomReached', room: room.id });
}

/** Every tile that a hero who can see has stepped on within this step, in order. */
function trodden({ facts, state }: StepContext): Eye[] {
  const heroes = new Set(explorersOf(state).map(({ id }) => id));
  return facts
    .slice(facts.findLastIndex(({ type }) => type === 'levelEntered') + 1)
    .flatMap((fact) =>
      fact.type === 'creatureMoved' && heroes.has(fact.creature)
        ? fact.path.map((at) => ({ creature: fact.creature, at }))
        : [],
    );
}

function followRooms(ctx: StepContext, steps: readonly Eye[]): void {
  const { level } = visitOf(ctx.state);
  const opened = ctx.facts.findLast((fact) => fact.type === 'roomReached');
  const entries = new Map<Room, Tile>();
  for (const { at } of steps) {
    const room = roomAt(level, at);
    if (room && !entries.has(room)) entries.set(room, at);
  }
  for (const [room, at] of entries) {
    const { memory } = visitOf(ctx.state);
    if (!memory.entered.includes(room.id) || ctx.state.exploration.fogMode === 'room')
      reachRoom(ctx, room, at, false);
  }
  const foremost = steps[0] && ctx.creature(steps[0].creature).at;
  const room = opened?.room ?? (foremost && roomAt(level, foremost)?.id) ?? null;
  if (room !== visitOf(ctx.state).room) ctx.emit({ type: 'roomReached', room });
}

/** Lifts the fog from what a step has brought into view. Fog that was put back stays until something changes. */
export function lookAround(ctx: StepContext, before: PlayState): void {
  const steps = trodden(ctx);
  const { field, exploration } = ctx.state;
  if (steps.length > 0) followRooms(ctx, steps);
  const hasChanged =
    steps.length > 0 ||
    field !== before.field ||
    exploration.torch !== before.exploration.torch ||
    exploration.fogMode !== before.exploration.fogMode ||
    explorersOf(ctx.state).length > explorersOf(before).length;
  if (!hasChanged || exploration.fogMode === 'hand') return;
  const { level } = visitOf(ctx.state);
  const seen = new Vision(ctx.state, [...eyesOf(ctx.state), ...steps]).newlySeen();
  lift(ctx, exploration.fogMode === 'room' ? seen.filter((tile) => !roomAt(level, tile)) : seen);
}

export const brushFog = defineCommand({
  label: 'Fog on some tiles',
  args: { lifted: arg.toggle('Fog lifts'), rect: arg.rect() },
  insertable: inDungeon,
  decide(ctx, { rect, lifted }): void {
    visitOf(ctx.state);
    requireOnField(ctx, rect);
    ctx.announce(`${lifted ? 'Fog lifts from' : 'Fog covers'} ${counted(rect.w * rect.h, 'tile')}`);
    ctx.emit({ type: 'fogSet', rects: [rect], lifted });
  },
});

export const fogRoom = defineCommand({
  label: 'Fog on a room',
  args: { room: ROOM_ARG, lifted: arg.toggle('Fog lifts') },
  decide(ctx, command): void {
    const room = roomOf(visitOf(ctx.state), command.room);
    ctx.announce(`${command.lifted ? 'Reveal' : 'Cover'} ${roomTitle(room)}`);
    ctx.emit({ type: 'fogSet', rects: runsOf(tilesOfRoom(room)), lifted: command.lifted });
  },
});

export const setFogMode = defineCommand({
  label: 'How fog lifts',
  args: { fogMode: arg.choice('Fog lifts', FOG_MODES) },
  insertable: inDungeon,
  decide(ctx, { fogMode }): void {
    ctx.announce(`Fog lifts ${FOG_MODES[fogMode]}`);
    ctx.emit({ type: 'fogModeSet', fogMode });
  },
});

export const setTorch = defineCommand({
  label: 'The party’s light',
  args: {
    range: arg.text('Range in tiles'),
    bearer: arg.optional(arg.creature('Carried by', { blank: 'everyone' })),
  },
  insertable: inDungeon,
  decide(ctx, command): void {
    const range = readNumber('The light’s range, in tiles,', command.range, 0, SIGHT_RANGE);
    const bearers = command.bearer === undefined ? [] : [ctx.creature(command.bearer)];
    const who = bearers[0]?.name ?? 'Everyone';
    if (range === 0) ctx.announce('The party’s light is out');
    else ctx.announce(`${who} carries a light of ${counted(range, 'tile')}`, bearers);
    ctx.emit({ type: 'torchSet', torch: { range, bearer: command.bearer ?? null } });
  },
});
