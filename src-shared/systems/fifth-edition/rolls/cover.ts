/** Cover, as the map gives it or as the DM says. */

import { choice } from '../../../forms/specs';
import type { Value } from '../../../forms/values';
import { crosses, lineBetween, type Segment, type Tile } from '../../../grid/geometry';
import { obstructionBetween } from '../../../grid/obstruction';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { Placed } from '../../../rules/space';
import type { Bonus } from '../../../rules/system/rolls';
import { clamp } from '../../../util/clamp';
import type { Sheet } from '../sheet/sheet';

const DEGREES = { none: 'No cover', half: 'Half cover', 'three-quarters': 'Three-quarters cover' };
type Degree = keyof typeof DEGREES;

export const COVER = choice('Cover', DEGREES, { key: 'cover', blank: 'by the map' });

const bonusFor = (degree: Degree, why: string): Bonus | undefined =>
  degree === 'none' ? undefined : { label: `${DEGREES[degree]}, ${why}`, value: degree === 'half' ? 2 : 5 };

const nearestTile = (at: Tile, size: number, { x, y }: Tile): Tile => ({
  x: clamp(x, at.x, at.x + size - 1),
  y: clamp(y, at.y, at.y + size - 1),
});

/** A line that only clips the corner of a creature's space misses the creature. */
const MARGIN = 0.2;

function standsOn(line: Segment, { x, y }: Tile, size: number): boolean {
  const far = size - MARGIN;
  return (
    crosses(line, [x + MARGIN, y + MARGIN, x + far, y + far]) ||
    crosses(line, [x + MARGIN, y + far, x + far, y + MARGIN])
  );
}

/**
 * What cover adds to a target's AC and Dexterity saves. `called` is the DM's option. Those in `ignored` give none, as those
 * who are caught in one blast give each other none.
 */
export function coverOf(
  { field, creatures }: PlayState<Sheet>,
  origin: Placed | undefined,
  target: Creature,
  called: Value | undefined,
  ignored: readonly Creature[],
): Bonus | undefined {
  if (called) return bonusFor(called as Degree, 'by the DM’s call');
  if (!field || !origin?.at || !target.at) return undefined;
  const to = nearestTile(target.at, target.size, origin.at);
  const from = nearestTile(origin.at, origin.size ?? 1, to);
  const thing = obstructionBetween(field, origin.at, origin.size ?? 1, target.at, target.size);
  if (thing) return bonusFor(thing.hidesMost ? 'three-quarters' : 'half', `behind ${thing.name}`);
  if (Math.abs(from.x - to.x) <= 1 && Math.abs(from.y - to.y) <= 1) return undefined;
  const line = lineBetween(from, to);
  const shield = creatures.find(
    ({ id, at, size, life, hidden, sheet }) =>
      at &&
      life === 'up' &&
      !hidden &&
      id !== target.id &&
      sheet.category !== 'tiny' &&
      standsOn(line, at, size) &&
      !ignored.some((each) => each.id === id),
  );
  return shield && bonusFor('half', `behind ${shield.name}`);
}
