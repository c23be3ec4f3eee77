/** How fast a creature is, and how much of its movement is left. */

import { groundAt } from '../../../grid/battlefield';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { totalOf } from '../../../rules/breakdown';
import { bonusesTo } from '../../../rules/modifiers';
import { exhaustionOf } from '../creature/exhaustion';
import { OWNERS } from '../creature/owners';
import { has } from '../creature/statuses';
import { is2024 } from '../house';
import type { Sheet } from '../sheet/sheet';
import { FEET_A_TILE, tilesIn } from '../words/scores';
import { hasTurn, spentBy } from './spent';

export const MODES = ['walk', 'fly', 'swim', 'climb', 'burrow'] as const;
export type Mode = (typeof MODES)[number];

const HALTING = ['grappled', 'restrained', 'no speed', 'paralyzed', 'petrified', 'unconscious'];

/** A swimmer that is this slow on foot is taken to be in its water, whatever the map shows. */
const FLOUNDERING = 10;

export const feetText = (tiles: number): string => `${Math.floor(tiles) * FEET_A_TILE} feet`;

/** What makes a creature's speed 0, if anything does. */
export function haltOf({ house }: PlayState, creature: Creature): string | undefined {
  if (creature.life !== 'up') return creature.life;
  if (!is2024(house) && exhaustionOf(creature) >= 5) return 'exhausted';
  if (creature.effects.length === 0) return undefined;
  if (!is2024(house) && has(creature, 'stunned')) return 'stunned';
  const halt = HALTING.find((name) => has(creature, name));
  return halt === 'no speed' ? 'held fast' : halt;
}

/** The fastest way to move that is open to it. */
export function usualMode({ field }: PlayState, creature: Creature<Sheet>): Mode {
  const { speed, fly = 0, swim = 0, climb = 0 } = creature.sheet;
  if (fly > 0 && fly >= speed && !has(creature, 'prone')) return 'fly';
  const isAfloat = swim > 0 && field && creature.at && groundAt(field, creature.at) === 'water';
  if (isAfloat || (swim > speed && (speed <= FLOUNDERING || !field))) return 'swim';
  return climb > 0 && climb >= speed ? 'climb' : 'walk';
}

/** In feet. A creature that has no speed of that kind goes by its walking speed. */
export function speedOf(
  state: PlayState,
  creature: Creature<Sheet>,
  mode: Mode = usualMode(state, creature),
): number {
  const { sheet } = creature;
  const own = (mode !== 'walk' && sheet[mode]) || sheet.speed;
  if (own === 0 || haltOf(state, creature)) return 0;
  const exhaustion = exhaustionOf(creature);
  let feet = own + totalOf(bonusesTo(OWNERS, creature, 'speed'));
  if (is2024(state.house)) feet -= FEET_A_TILE * exhaustion;
  else if (exhaustion >= 2) feet /= 2;
  if (has(creature, 'hasted')) feet *= 2;
  if (has(creature, 'half speed')) feet /= 2;
  return Math.max(0, Math.floor(feet));
}

/** In tiles. Outside its own turn, that is the whole of its speed. */
export function movementLeft(state: PlayState, creature: Creature<Sheet>, mode?: Mode): number {
  const feet = speedOf(state, creature, mode);
  if (!hasTurn(state, creature)) return tilesIn(feet);
  const { moved = 0, dashes = 0 } = spentBy(creature);
  return Math.max(0, tilesIn(feet * (1 + dashes)) - moved);
}
