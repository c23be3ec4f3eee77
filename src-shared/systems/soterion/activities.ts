import { PLAIN_MOVES } from '../../features/movement/forced';
import { choicesOf } from '../../forms/fields';
import { totalOf } from '../../rules/breakdown';
import type { ActivityRules } from '../../rules/system/activities';
import type { Terms } from '../../rules/system/terms';
import type { Tests } from '../../rules/system/tests';
import { armorOf, guardOf, marginBonus } from './attack-plan';
import { ATTRIBUTE_CHOICES, type Attribute } from './attributes';
import { TARGET_NUMBERS } from './difficulty';
import type { Sheet } from './sheet';
import { attributeTerm, diceOf, isOffGuard, MISHAP } from './task';

const BOTCH = {
  faces: [MISHAP.face, MISHAP.face, MISHAP.face],
  chance: MISHAP.chance,
  text: 'Three twos always fail',
};

export const TERMS: Terms = {
  example: 'Ogre Climb attribute=ag rank=6 easy="a tree" hard="a wet wall"',
  costs: [],
  defences: choicesOf({ defense: 'Armor and Defense', armor: 'Armor alone', unarmored: 'Defense alone' }),
  saves: ATTRIBUTE_CHOICES,
  usualDifficulty: TARGET_NUMBERS.difficult,
  figures: { attack: 'attacks', save: 'saves', damage: 'damage', others: [] },
  conditions: [],
};

export const TESTS: Tests<Sheet> = {
  attack(state, target, defence, bonuses) {
    const guard = totalOf(guardOf(target, isOffGuard(state, target), state.house));
    const value =
      TARGET_NUMBERS.easy +
      (defence === 'unarmored' ? 0 : armorOf(target.sheet)) +
      (defence === 'armor' ? 0 : guard);
    return {
      kind: 'attack',
      roll: { dice: diceOf(state.house), bonuses },
      against: { label: 'target number', value: Math.max(value, totalOf(bonuses) + 1) },
      botch: BOTCH,
      rollsUnderDecree: true,
    };
  },
  save: ({ house }, creature, against, dc, bonuses) => ({
    kind: 'save',
    roll: { dice: diceOf(house), bonuses: [attributeTerm(creature, against as Attribute), ...bonuses] },
    against: { label: 'target number', value: dc },
    botch: BOTCH,
  }),
  damage: ({ house }, { dice, bonuses }, { margin }) => ({
    dice,
    bonuses: [...bonuses, marginBonus(margin, house)],
  }),
};

export const ACTIVITIES: ActivityRules<Sheet> = { ...PLAIN_MOVES, terms: TERMS };
