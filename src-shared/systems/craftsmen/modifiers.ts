/** A creature's initiative, speed and defences as they stand now, with passives, stances and effects counted. */

import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { totalOf } from '../../rules/breakdown';
import { bonusesTo, isModified } from '../../rules/modifiers';
import type { Gait } from '../../rules/system/actions';
import type { Bonus } from '../../rules/system/rolls';
import { memoize } from '../../util/memo';
import { OWNERS } from './ability/passives';
import { houseRules } from './house';
import type { Sheet } from './sheet';
import { skillName, skillOf, type Skill } from './skills';
import { statBonus } from './stat-bonus';
import { guardOf } from './stats';
import { has } from './statuses';
import type { Defence, Guard } from './terms';

const GRAPPLED_ARMOR_LOSS = 2;

/** The bonuses that passives, stances and lasting effects give to any of these numbers. */
export const modifiersOf = (creature: Creature<Sheet>, ...whats: string[]): Bonus[] =>
  bonusesTo(OWNERS, creature, ...whats);

/** A non-combat stat, and the modifiers to it. */
export const skillBonuses = (creature: Creature<Sheet>, skill: Skill): Bonus[] => [
  { label: skillName(creature.sheet, skill), value: skillOf(creature.sheet, skill) },
  ...modifiersOf(creature, skill),
];

export const initiativeBonuses = (creature: Creature<Sheet>): Bonus[] => [
  statBonus(creature.sheet, 'cunning'),
  { label: 'Initiative bonus', value: creature.sheet.initiativeBonus },
  ...modifiersOf(creature, 'initiative'),
];

export function speedOf(creature: Creature<Sheet>): number {
  const speed = Math.max(0, creature.sheet.speed + totalOf(modifiersOf(creature, 'speed')));
  return has(creature, 'slowed') ? Math.floor(speed / 2) : speed;
}

/** An ordinary move, which provokes. A Charge adds `extra` tiles to it. */
export const walking = (creature: Creature<Sheet>, extra: number = 0): Gait => ({
  allowance: speedOf(creature) + extra,
  provokes: true,
});

const plainGuardOf = memoize(guardOf);

/** A defence as it stands now, against melee or ranged attacks where that is known. */
export function guardAgainst(
  target: Creature<Sheet>,
  defence: Defence,
  house: Values,
  reach?: 'melee' | 'ranged',
): Guard {
  const { sheet } = target;
  const { evasion, mitigation } = plainGuardOf(sheet, defence);
  const armored = defence === 'armor';
  const both =
    (armored && has(target, 'grappled') ? -GRAPPLED_ARMOR_LOSS : 0) +
    (armored && sheet.armor === 'D' && houseRules(house).heavyPlate ? 1 : 0);
  const shield = armored && sheet.shield ? houseRules(house).shieldEvasion : 0;

  if (!isModified(OWNERS, target))
    return { evasion: evasion + shield + both, mitigation: Math.max(0, mitigation + both) };
  const added = (what: string): number =>
    both + totalOf(modifiersOf(target, what, `${defence} ${what}`, `${reach} ${what}`));
  return {
    evasion: evasion + shield + added('evasion'),
    mitigation: Math.max(0, mitigation + added('mitigation')),
  };
}
