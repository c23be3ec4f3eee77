import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { totalOf } from '../../rules/breakdown';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { readAbility, type Ability } from './ability/ability';
import { lentAbilities } from './ability/gear-powers';
import { passivesOn } from './ability/passives';
import { isInStanceFor } from './ability/uses';
import { HEAVY_PLATE, SHIELD_EVASION } from './house';
import type { Defence, Sheet } from './sheet';
import { skillName, skillOf, type Skill } from './skills';
import { statBonus } from './stat-bonus';
import { guardOf, type Guard } from './stats';
import { has } from './statuses';

const GRAPPLED_ARMOR_LOSS = 2;

export const ownAbilities = ({ sheet }: { sheet: Sheet }): Ability[] =>
  [...sheet.abilities, ...lentAbilities(sheet)].map(readAbility);

export const passivesOf = (creature: Creature<Sheet>): Ability[] =>
  passivesOn(creature.sheet).filter((ability) => isInStanceFor(creature, ability));

/** What passives, stances and lasting effects add to any of these numbers. */
export function modifiersOf(creature: Creature<Sheet>, ...whats: string[]): Bonus[] {
  const sources = [
    ...passivesOf(creature).map(({ name, effect }) => ({
      name,
      modifiers: effect.filter((part) => part.kind === 'modifier'),
    })),
    ...creature.effects,
  ];
  return sources.flatMap(({ name, modifiers = [] }) =>
    modifiers
      .filter(({ what }) => whats.includes(what))
      .map(({ amount }) => ({ label: name, value: amount })),
  );
}

/** All that a non-combat stat adds to a roll. */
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

/** A defence as it stands now, against melee or ranged attacks where that is known. */
export function guardAgainst(
  target: Creature<Sheet>,
  defence: Defence,
  house: Values,
  reach?: 'melee' | 'ranged',
): Guard {
  const { sheet } = target;
  const { evasion, mitigation } = guardOf(sheet, defence);
  const armored = defence === 'armor';
  const both =
    (armored && has(target, 'grappled') ? -GRAPPLED_ARMOR_LOSS : 0) +
    (armored && sheet.armor === 'D' && houseValue(house, HEAVY_PLATE) ? 1 : 0);
  const shield = armored && sheet.shield ? Number(houseValue(house, SHIELD_EVASION)) : 0;
  const added = (what: string): number =>
    both + totalOf(modifiersOf(target, what, `${defence} ${what}`, `${reach} ${what}`));
  return {
    evasion: evasion + shield + added('evasion'),
    mitigation: Math.max(0, mitigation + added('mitigation')),
  };
}
