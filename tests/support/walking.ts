import type { Battlefield, Door } from '#shared/grid/battlefield';
import { tileText, type Tile } from '#shared/grid/geometry';
import { spread } from '#shared/grid/paths';
import { obstacleBetween } from '#shared/grid/steps';

/** The tiles, as "4,7", that one can walk to with these doors open and the others shut. */
export function reachable(
  field: Battlefield,
  from: Tile,
  opens: (door: Door) => boolean = () => true,
  climb = 0,
) {
  const opened = { ...field, doors: field.doors.map((door) => ({ ...door, open: opens(door) })) };
  const costOf = (a: Tile, b: Tile) =>
    obstacleBetween(opened, a, b, { size: 1, rise: climb, drop: climb }) ? null : 1;
  return new Set([...spread(from, Infinity, { costOf })].map(({ tile }) => tileText(tile)));
}
