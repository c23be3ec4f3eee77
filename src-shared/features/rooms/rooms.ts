/** Queries on a dungeon's rooms and their foes, which exploration, encounters and spoils all use. */

import { sum } from 'es-toolkit';
import type { Battlefield } from '../../grid/battlefield';
import { keyOf, tilesOf, type Tile } from '../../grid/geometry';
import { byTile } from '../../grid/lookup';
import { obstacleAt } from '../../grid/steps';
import { hasHp, isFoeWithToken, type Creature } from '../../model/creature';
import type { Level, Room } from '../../model/dungeon';
import type { Visit } from '../../model/exploration';
import { stageOf, type PlayState } from '../../model/state';
import { refuse } from '../../util/refusal';
import { foesOf, survivorOf, type StockedFoe } from './room-foes';
import * as arg from '../../rules/commands/args';

export const tilesOfRoom = ({ rects }: Room): Tile[] => [
  ...new Map(rects.flatMap(tilesOf).map((tile) => [keyOf(tile), tile])).values(),
];

const roomIndex = byTile<Room>(tilesOfRoom);

/** The room that a tile is in. Where two rooms overlap, the later one lies within the earlier. */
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
export const waitingFoesOf = (visit: Visit, room: Room): StockedFoe[] =>
  foesOf(visit, room).filter(
    ({ id }) =>
      visit.memory.foeStatuses[id] !== 'gone' && !visit.roused.some(({ roomFoe }) => roomFoe === id),
  );

export const isUnmet = (visit: Visit, room: Room): boolean =>
  foesOf(visit, room).every(({ id }) => !visit.memory.foeStatuses[id]);

export type Waiting = StockedFoe & { at: Tile; wounds: number; creature?: Creature };

/** A room's waiting foes, each with its tile: where it was last seen, or was put, or else near the middle. */
export function waitingIn(visit: Visit, room: Room): Waiting[] {
  const roomFoes = waitingFoesOf(visit, room).map((roomFoe) => {
    const { at, wounds = 0, creature } = survivorOf(visit, roomFoe.id) ?? {};
    return { ...roomFoe, at: at ?? roomFoe.at, hidden: creature?.hidden ?? roomFoe.hidden, wounds, creature };
  });
  const taken = new Set(roomFoes.flatMap(({ at }) => (at ? keyOf(at) : [])));
  const free = roomFoes.every(({ at }) => at)
    ? []
    : standingRoomIn(visit.level.field, room).filter((tile) => !taken.has(keyOf(tile)));
  const { x = 0, y = 0 } = room.rects[0] ?? {};
  return roomFoes.map((roomFoe) => ({ ...roomFoe, at: roomFoe.at ?? free.shift() ?? { x, y } }));
}

export const visitOf = ({ exploration }: PlayState): Visit =>
  exploration.visit ?? refuse('The party is not in a dungeon. Take it into one from the Dungeons screen.');

export const isStandingFoe = (creature: Creature): boolean =>
  isFoeWithToken(creature) && creature.life === 'up' && (creature.hp > 0 || !hasHp(creature));

/** A foe that no room lists stays in the room that it stands in or, out in the passages, with the room that was fighting. */
export const roomOfStray = (
  { exploration: { visit }, encounter }: PlayState,
  { at }: Creature,
): string | undefined => (visit && at && roomAt(visit.level, at)?.id) ?? encounter?.rooms?.[0];

export const inDungeon = ({ state }: arg.ArgContext): boolean => state.exploration.visit !== null;

export const ROOM_ARG = arg.choiceFrom('Room', ({ state }) =>
  (state.exploration.visit?.level.rooms ?? []).map((room) => ({ value: room.id, label: roomTitle(room) })),
);
