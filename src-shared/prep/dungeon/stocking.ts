import { standingRoomIn } from '../../features/rooms/rooms';
import { sameTile, type Tile } from '../../grid/geometry';
import { obstacleAt } from '../../grid/steps';
import type { Level, RoomFoe } from '../../model/dungeon';
import type { Foe } from '../../model/foe';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { bestiaryOf } from '../bestiary';
import type { Campaign } from '../binder';
import type { NewId } from './dungeons';
import { holds } from './shapes';

const MOST_FOES = 100;
const MOST_MATCHES = 6;

/** Reads what is typed to add foes, such as "4 goblins". */
export function foesMatching(campaign: Campaign, text: string): { count: number; matches: Foe[] } {
  const [, digits = '1', name = ''] = /^(?:(\d+)(?: ?[x×])?(?: |$))?(.*)$/.exec(normalized(text)) ?? [];
  const stem = name.replace(/s$/, '');
  const rank = (foe: Foe): number =>
    normalized(foe.name) === stem ? -1 : normalized(foe.name).indexOf(stem);
  const matches = bestiaryOf(campaign)
    .all.filter((foe) => !foe.archived && normalized(foe.name).includes(stem))
    .sort((a, b) => rank(a) - rank(b));
  return { count: Math.max(1, Number(digits)), matches: matches.slice(0, MOST_MATCHES) };
}

/** They stand near the middle, as far as there is room. */
export const stocked = (level: Level, roomId: string, foe: Foe, count: number, newId: NewId): Level => ({
  ...level,
  rooms: level.rooms.map((room) => {
    if (room.id !== roomId) return room;
    if (room.foes.length + count > MOST_FOES) refuse(`A room holds at most ${MOST_FOES} foes.`);
    const others = level.rooms.flatMap(({ foes }) => foes.flatMap(({ at }) => at ?? []));
    const free = standingRoomIn(level.field, room).filter(
      (tile) =>
        !others.some((at) => sameTile(at, tile)) && !level.traps.some(({ rect }) => holds(rect, tile)),
    );
    const roomFoe = (): RoomFoe => ({
      id: newId(),
      foe: foe.id,
      name: foe.name,
      at: free.shift() ?? null,
      hidden: false,
    });
    return { ...room, foes: [...room.foes, ...Array.from({ length: count }, roomFoe)] };
  }),
});

/** It stays in its room's encounter, wherever it stands. */
export function placedFoe(level: Level, id: string, at: Tile): Level {
  const obstacle = obstacleAt(level.field, at, 1);
  if (obstacle) refuse(`Nobody can stand there, because of ${obstacle}.`);
  const other = level.rooms
    .flatMap(({ foes }) => foes)
    .find((foe) => foe.id !== id && foe.at && sameTile(foe.at, at));
  if (other) refuse(`${other.name} stands there already.`);
  return {
    ...level,
    rooms: level.rooms.map((room) => ({
      ...room,
      foes: room.foes.map((foe) => (foe.id === id ? { ...foe, at } : foe)),
    })),
  };
}
