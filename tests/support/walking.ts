import type { Battlefield, Door } from '../../src-shared/field/battlefield';
import { tileText, type Tile } from '../../src-shared/field/geometry';
import { spread } from '../../src-shared/field/paths';
import { obstacleBetween } from '../../src-shared/field/steps';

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
