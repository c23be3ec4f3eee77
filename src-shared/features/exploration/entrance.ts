import { tilesOf, type Tile } from '../../grid/geometry';
import { obstacleAt } from '../../grid/steps';
import type { Level, Stair } from '../../model/dungeon';
import { standingRoomIn } from '../rooms/rooms';

/**
 * Where a party comes into a level: by the stairs that the DM chose, or else by stairs from above, or else in the first
 * room. Of several stairs it takes those nearest to that room. Stairs down lead deeper, unless there is no room to start in.
 */
export function entranceOf({ stairs, rooms, field }: Level): Tile | undefined {
  const [first] = rooms.toSorted((a, b) => a.number - b.number);
  const middle = first && standingRoomIn(field, first)[0];
  const distance = ({ at }: Stair): number => (middle ? Math.hypot(at.x - middle.x, at.y - middle.y) : 0);
  const nearest = stairs.toSorted((a, b) => distance(a) - distance(b));
  const stair =
    nearest.find(({ entrance }) => entrance) ??
    nearest.find(({ way, to }) => way === 'up' && to === null) ??
    nearest.find(({ way }) => way === 'up');
  const whole = { x: 0, y: 0, w: field.width, h: field.height };
  return (
    stair?.at ??
    middle ??
    stairs.find(({ to }) => to === null)?.at ??
    tilesOf(whole).find((tile) => !obstacleAt(field, tile, 1))
  );
}
