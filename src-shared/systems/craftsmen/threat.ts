/** Distance, difficult terrain and threatened zones: who is adjacent, who flanks, and whom a step provokes. */

import { squareAt, tilesOf, touches, type Tile } from '../../grid/geometry';
import { isOpenBetween } from '../../grid/sight';
import { areEnemies, type Creature } from '../../model/creature';
import { stageOf, type PlayState } from '../../model/state';
import type { Placed } from '../../rules/space';
import type { Movement } from '../../rules/system/movement';
import { whyUnaware } from './awareness';
import { houseRules } from './house';
import type { Sheet } from './sheet';
import { isMelee } from './stats';
import { hasFrom, incapacityOf } from './statuses';
import type { Weapon } from './weapons';

export const OPPORTUNITY_TAKEN = 'opportunity';

export const METRIC: Pick<Movement<Sheet>, 'distance' | 'stepCost'> = {
  distance: (columns, rows) => Math.max(columns, rows),
  // Entering difficult terrain costs the usual 1 and leaving it 2, which is why one can shift in but not out.
  stepCost: ({ fromRough }) => (fromRough ? 2 : 1),
};

export const MOVEMENT: Movement<Sheet> = {
  ...METRIC,
  stepHeight: (house) => houseRules(house).stepHeight,
  provokedAt,
};

export const isMeleeWeapon = (weapon: Weapon | null): boolean =>
  weapon !== null && weapon.die !== '' && isMelee(weapon);

/** Side by side, with no wall between. */
export function areAdjacent({ field }: PlayState, a: Placed, b: Placed): boolean {
  if (!field || !a.at || !b.at) return false;
  const first = squareAt(a.at, a.size);
  const second = squareAt(b.at, b.size);
  return (
    touches(first, second) &&
    tilesOf(first).some((from) =>
      tilesOf(second).some((to) => touches(squareAt(from), squareAt(to)) && isOpenBetween(field, from, to)),
    )
  );
}

/** The foes in whose threatened zones a creature would stand. Even a weapon with reach threatens only adjacent tiles. */
function threatening(
  state: PlayState<Sheet>,
  creature: Creature<Sheet>,
  at: Tile | null = creature.at,
): Creature<Sheet>[] {
  return state.creatures.filter(
    (foe) =>
      areEnemies(foe, creature) &&
      areAdjacent(state, foe, { at, size: creature.size }) &&
      (foe.sheet.brawler || isMeleeWeapon(foe.sheet.weapon) || isMeleeWeapon(foe.sheet.offHand)) &&
      !incapacityOf(foe),
  );
}

/** Nobody strikes outside a fight or at what it has not noticed, and a captive is dragged along rather than left behind. */
export function provokedAt(
  state: PlayState<Sheet>,
  mover: Creature<Sheet>,
  at: Tile | null,
): Creature<Sheet>[] {
  if (stageOf(state) !== 'fighting') return [];
  return threatening(state, mover, at).filter(
    (foe) =>
      !foe.counters[OPPORTUNITY_TAKEN] &&
      !whyUnaware(state, foe, mover) &&
      !hasFrom(foe, 'grappled', mover.id),
  );
}

/** An ally who threatens the target together with the attacker, and does not stand next to the attacker. */
export function flankingPartner(
  state: PlayState<Sheet>,
  attacker: Creature<Sheet>,
  target: Creature<Sheet>,
): Creature<Sheet> | undefined {
  const threats = threatening(state, target);
  const self = threats.find(({ id }) => id === attacker.id);
  return self && threats.find((ally) => ally !== self && !areAdjacent(state, ally, self));
}
