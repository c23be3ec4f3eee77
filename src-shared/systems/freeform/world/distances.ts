/** How a defined game words a distance, and how far it lets a weapon reach. */

import { PLAIN_MOVEMENT } from '../../../features/movement/plain-movement';
import { whyOutOfReach } from '../../../rules/activity/legality';
import { BASIC_ATTACK } from '../../../rules/activity/use';
import { usesWeapon } from '../../../rules/repertoire';
import { distanceBetween } from '../../../rules/space';
import type { ActivityRules } from '../../../rules/system/activities';
import type { Movement } from '../../../rules/system/movement';
import { onceFor } from '../../../util/memo';
import { withCommas } from '../../../util/text';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';

export const movementOf = onceFor(({ terms: { unit, ranges } }: DefinedGame): Movement<Sheet> => ({
  ...PLAIN_MOVEMENT,
  ...(unit && { lengthText: (tiles: number) => `${withCommas(tiles * unit.perTile)} ${unit.name}` }),
  ...(ranges && { ranges }),
}));

/** An ability with a range or an area of its own goes by that. */
export function reachRulesOf(game: DefinedGame): Pick<ActivityRules<Sheet>, 'whyNotAimed'> {
  const { reach, keepsReach } = game.definition.distances;
  if (!keepsReach) return {};
  const movement = movementOf(game);
  return {
    whyNotAimed(state, { actor, activity, range }, target) {
      if (!target || range !== null || activity.area || activity.test !== 'attack') return undefined;
      if (activity.name !== BASIC_ATTACK.name && !usesWeapon(activity)) return undefined;
      const tiles = Math.max(1, game.formulas.number(reach, actor));
      const distance = distanceBetween(movement, actor, target, state.house) ?? 0;
      return distance > tiles ? whyOutOfReach(movement, state, actor, tiles, target) : undefined;
    },
  };
}
