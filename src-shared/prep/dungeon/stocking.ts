import { range, union } from 'es-toolkit';
import { standingRoomIn } from '../../features/rooms/rooms';
import { keyOf, sameTile, type Tile } from '../../grid/geometry';
import { obstacleAt } from '../../grid/steps';
import type { Level } from '../../model/dungeon';
import type { Foe } from '../../model/foe';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { bestiaryOf, foeIndexOf } from '../bestiary';
import type { Campaign } from '../binder';
import { withChanged } from '../lists';
import { withEachRoom, withRoomChanged } from './digging';
import type { NewId } from './dungeons';
import { foesIn } from './selection';
import { holds } from './shapes';

export const MOST_FOES = 100;
const MOST_MATCHES = 6;
const MOST_DESCRIBED = 40;

/** Reads what is typed to add foes, such as "4 goblins". */
export function foesMatching(campaign: Campaign, text: string): { count: number; matches: Foe[] } {
  const [, digits = '1', name = ''] = /^(?:(\d+)(?: ?[x×])?(?: |$))?(.*)$/.exec(normalized(text)) ?? [];
  const stem = name.replace(/s$/, '');
  const rank = (foe: Foe): number =>
    normalized(foe.name) === stem ? -1 : normalized(foe.name).indexOf(stem);
  const matches = bestiaryOf(campaign)
    .all.filter((foe) => !foe.archived && normalized(foe.name).includes(stem))
    .sort((a, b) => rank(a) - rank(b));
  const described = foeIndexOf(campaign).described(name);
  // A search by kind has no best match, so more of them are offered.
  const most = matches.length === 0 ? MOST_DESCRIBED : MOST_MATCHES;
  return { count: Math.max(1, Number(digits)), matches: union(matches, described).slice(0, most) };
}

/** Adds foes to a room. They stand near its middle, as far as there is space. */
export const stocked = (level: Level, roomId: string, foe: Foe, count: number, newId: NewId): Level =>
  withRoomChanged(level, roomId, (room) => {
    if (room.foes.length + count > MOST_FOES) refuse(`A room holds at most ${MOST_FOES} foes.`);
    const taken = new Set(foesIn(level.rooms).flatMap(({ at }) => (at ? keyOf(at) : [])));
    const isFree = (tile: Tile): boolean =>
      !taken.has(keyOf(tile)) && !level.traps.some(({ rect }) => holds(rect, tile));
    const free = standingRoomIn(level.field, room).filter(isFree);
    const added = range(count).map((nth) => ({
      id: newId(),
      foe: foe.id,
      name: foe.name,
      at: free[nth] ?? null,
      hidden: false,
    }));
    return { ...room, foes: [...room.foes, ...added] };
  });

/** Moves a foe to a tile. The foe still belongs to its room, wherever it stands. */
export function placedFoe(level: Level, id: string, at: Tile): Level {
  const obstacle = obstacleAt(level.field, at, 1);
  if (obstacle) refuse(`Nobody can stand there, because of ${obstacle}.`);
  const other = foesIn(level.rooms).find((foe) => foe.id !== id && foe.at && sameTile(foe.at, at));
  if (other) refuse(`${other.name} stands there already.`);
  return withEachRoom(level, (room) => ({
    ...room,
    foes: withChanged(room.foes, id, (foe) => ({ ...foe, at })),
  }));
}
