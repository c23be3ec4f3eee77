/** Distance, difficult terrain and threatened zones: who is adjacent, who flanks, and whom a step provokes. */

import { stepsApart, type Tile } from '../../grid/geometry';
import { areEnemies, type Creature } from '../../model/creature';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import { areAdjacent, type Placed } from '../../rules/space';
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

export { areAdjacent };

/** Whether a creature that stands at `from` threatens a place. Even a weapon with reach threatens only adjacent tiles. */
const threatens = (state: PlayState, creature: Creature<Sheet>, from: Placed, place: Placed): boolean =>
  areAdjacent(state, from, place) &&
  (creature.sheet.brawler || isMeleeWeapon(creature.sheet.weapon) || isMeleeWeapon(creature.sheet.offHand)) &&
  !incapacityOf(creature);

/** The foes in whose threatened zones a creature would stand. */
function threatening(
  state: PlayState<Sheet>,
  creature: Creature<Sheet>,
  at: Tile | null = creature.at,
): Creature<Sheet>[] {
  const { size } = creature;
  const foes: Creature<Sheet>[] = [];
  for (const foe of state.creatures) {
    const isBeside = at && foe.at && stepsApart(foe.at, foe.size, at, size) <= 1;
    if (isBeside && areEnemies(foe, creature) && threatens(state, foe, foe, { at, size })) foes.push(foe);
  }
  return foes;
}

/** Nobody strikes outside a fight or at what it has not noticed, and a captive is dragged along rather than left behind. */
export function provokedAt(
  state: PlayState<Sheet>,
  mover: Creature<Sheet>,
  at: Tile | null,
): Creature<Sheet>[] {
  if (stageOf(state) !== 'fighting') return [];
  const foes = threatening(state, mover, at);
  return foes.length === 0
    ? foes
    : foes.filter(
        (foe) =>
          !foe.counters[OPPORTUNITY_TAKEN] &&
          !whyUnaware(state, foe, mover) &&
          !hasFrom(foe, 'grappled', mover.id),
      );
}

/**
 * An ally who threatens the target together with the attacker, and does not stand next to the attacker.
 * `from` tries the attacker on another tile.
 */
export function flankingPartner(
  state: PlayState<Sheet>,
  attacker: Creature<Sheet>,
  target: Creature<Sheet>,
  from?: Tile,
): Creature<Sheet> | undefined {
  const self = findCreature(state, attacker.id);
  if (!self) return undefined;
  const place = from ? { at: from, size: self.size } : self;
  if (!areEnemies(self, target) || !threatens(state, self, place, target)) return undefined;
  return threatening(state, target).find((ally) => ally !== self && !areAdjacent(state, ally, place));
}
