import { dequal } from 'dequal';
import { groundAt } from '../../grid/battlefield';
import { isLifted } from '../../grid/fog';
import { grown, squareAt, stepped, tilesOf, type Tile } from '../../grid/geometry';
import type { Room } from '../../model/dungeon';
import type { Visit } from '../../model/exploration';
import type { PlayState } from '../../model/state';
import { fieldOf } from '../../rules/space';
import { roomAt, visitOf } from '../rooms/rooms';
import { SIGHT_RANGE } from './vision';

/** How far a room has been moved, or null where it has been given another shape. */
function moveOf(was: Room, now: Room): Tile | null {
  const [from] = was.rects;
  const [to] = now.rects;
  if (!from || !to) return null;
  const by = { x: to.x - from.x, y: to.y - from.y };
  const moved = was.rects.map((rect) => ({ ...rect, ...stepped(rect, by) }));
  return dequal(moved, now.rects) ? by : null;
}

/**
 * Where a hero who stood at `at` during the visit `before` stands once the level has been edited. A hero goes with a room
 * that has moved. One whose floor is gone, or has had an unseen room moved onto it, steps to known ground, because the
 * nearest floor may be that of a secret room. Undefined where there is none near.
 */
export function placeAfterEdit(state: PlayState, before: Visit, at: Tile): Tile | undefined {
  const { level, memory } = visitOf(state);
  const field = fieldOf(state);
  const was = roomAt(before.level, at);
  const now = level.rooms.find(({ id }) => id === was?.id);
  const by = was && now && moveOf(was, now);
  const isFloor = (tile: Tile): boolean => groundAt(field, tile) !== 'rock';
  if (by && isFloor(stepped(at, by))) return stepped(at, by);

  const isKnown = (tile: Tile): boolean =>
    isLifted(memory.fog, tile) || (isLifted(before.memory.fog, tile) && roomAt(level, tile) === now);
  if (isFloor(at) && (roomAt(level, at) === now || isKnown(at))) return at;
  const distance = ({ x, y }: Tile): number => Math.hypot(x - at.x, y - at.y);
  return tilesOf(grown(squareAt(at), SIGHT_RANGE))
    .filter((tile) => isFloor(tile) && isKnown(tile))
    .sort((a, b) => distance(a) - distance(b))[0];
}
