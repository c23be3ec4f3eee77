import type { Battlefield } from '../../field/battlefield';
import { keyOf, tilesOf, type Tile } from '../../field/geometry';
import { byTile } from '../../field/lookup';
import { obstacleAt } from '../../field/steps';
import { refuse } from '../../refusal';
import { sum } from '../../text';
import type { Level, Room } from '../dungeon/model';
import { stageOf, type Creature, type PlayState } from '../state';
import { foesOf, survivorOf, type RoomFoe } from './room-foes';
import type { Visit } from './state';

export const tilesOfRoom = ({ rects }: Room): Tile[] => [
  ...new Map(rects.flatMap(tilesOf).map((tile) => [keyOf(tile), tile])).values(),
];

const roomIndex = byTile<Room>(tilesOfRoom);

/** Where two overlap, the later one lies within the earlier. */
export const roomAt = ({ rooms }: Level, tile: Tile): Room | undefined => roomIndex(rooms, tile).at(-1);

export const isExploring = (state: PlayState): boolean =>
  state.exploration.visit !== null && stageOf(state) !== 'fighting';

export const roomOf = ({ level }: Visit, id: string): Room =>
  level.rooms.find((room) => room.id === id) ?? refuse('That room is not on this level.');

export const roomTitle = ({ number, name }: Room): string => `Room ${number}${name ? `, ${name}` : ''}`;

/** The tiles of a room that can be stood on, from its middle outward. */
export function standingRoomIn(field: Battlefield, room: Room): Tile[] {
  const tiles = tilesOfRoom(room);
  const middle = {
    x: sum(tiles.map(({ x }) => x)) / tiles.length,
    y: sum(tiles.map(({ y }) => y)) / tiles.length,
  };
  const remoteness = ({ x, y }: Tile): number => Math.hypot(x - middle.x, y - middle.y);
  return tiles.filter((tile) => !obstacleAt(field, tile, 1)).sort((a, b) => remoteness(a) - remoteness(b));
}

/** A room's foes that are neither gone nor at the table. */
export const lurkersIn = (visit: Visit, room: Room): RoomFoe[] =>
  foesOf(visit, room).filter(
    ({ id }) => visit.memory.fates[id] !== 'gone' && !visit.roused.some(({ lurker }) => lurker === id),
  );

export const isUnmet = (visit: Visit, room: Room): boolean =>
  foesOf(visit, room).every(({ id }) => !visit.memory.fates[id]);

export type Waiting = RoomFoe & { at: Tile; wounds: number; creature?: Creature };

/** Those foes, each where it waits: where it was last seen, or was put, or else near the middle. */
export function waitingIn(visit: Visit, room: Room): Waiting[] {
  const lurkers = lurkersIn(visit, room).map((lurker) => {
    const { at, wounds = 0, creature } = survivorOf(visit, lurker.id) ?? {};
    return { ...lurker, at: at ?? lurker.at, hidden: creature?.hidden ?? lurker.hidden, wounds, creature };
  });
  const taken = new Set(lurkers.flatMap(({ at }) => (at ? keyOf(at) : [])));
  const free = lurkers.every(({ at }) => at)
    ? []
    : standingRoomIn(visit.level.field, room).filter((tile) => !taken.has(keyOf(tile)));
  const { x = 0, y = 0 } = room.rects[0] ?? {};
  return lurkers.map((lurker) => ({ ...lurker, at: lurker.at ?? free.shift() ?? { x, y } }));
}
