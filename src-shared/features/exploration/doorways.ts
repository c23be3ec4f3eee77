import { uniq } from 'es-toolkit';
import type { Door } from '../../grid/battlefield';
import { grown, squareAt, tilesOf, touches, type Tile } from '../../grid/geometry';
import { doorsAt } from '../../grid/lookup';
import { isInView } from '../../grid/sight';
import type { PlayState } from '../../model/state';
import { fieldOf } from '../../rules/space';
import { explorersOf, type Standing } from './party';

/** The tile so many steps out from the middle of a door. The sign says on which side. It suits a door in mid-tile too. */
export function tileOff({ segment: [x1, y1, x2, y2] }: Door, steps: number): Tile {
  const out = (steps - Math.sign(steps) / 4) / Math.hypot(x2 - x1, y2 - y1);
  return {
    x: Math.floor((x1 + x2) / 2 + (y2 - y1) * out),
    y: Math.floor((y1 + y2) / 2 - (x2 - x1) * out),
  };
}

export const sidesOf = (door: Door): Tile[] => [tileOff(door, 1), tileOff(door, -1)];

/** The sign that `tileOff` takes for the side of a door away from a tile. */
export const sideBeyond = ({ segment: [x1, y1, x2, y2] }: Door, { x, y }: Tile): number =>
  (x + 0.5 - x1) * (y2 - y1) - (y + 0.5 - y1) * (x2 - x1) > 0 ? -1 : 1;

export const isAtDoor = (
  state: PlayState,
  { at, size }: Pick<Standing, 'at' | 'size'>,
  door: Door,
): boolean =>
  sidesOf(door).some(
    (side) => touches(squareAt(at, size), squareAt(side)) && isInView(fieldOf(state), at, side),
  );

export const doorsAround = (state: PlayState, { at, size }: Standing, tiles: number): Door[] =>
  uniq(tilesOf(grown(squareAt(at, size), tiles)).flatMap((tile) => doorsAt(fieldOf(state), tile)));

/** The door that the party would try next: one that it knows of and stands at, a shut one before an open one. */
export function doorAtHand(state: PlayState): Door | undefined {
  const doors = explorersOf(state).flatMap((hero) =>
    doorsAround(state, hero, 2).filter((door) => !door.secret && isAtDoor(state, hero, door)),
  );
  return doors.find(({ open }) => !open) ?? doors[0];
}
