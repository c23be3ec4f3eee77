/** A stunt is a check of a base stat or a non-combat stat against a difficulty, as Acrobatics is. */

import { rolledOver, stuntAction } from '../../features/stunts/stunt';
import type { Action } from '../../rules/system/actions';
import { TERMS } from './ability/vocabulary';
import { EVERY_CHECK, THREE_DICE } from './house';
import { skillBonuses } from './modifiers';
import { DIFFICULTIES } from './non-combat';
import type { Sheet } from './sheet';
import { skillCalled } from './skills';
import { baseStatBonus } from './stat-bonus';
import { isSkillWord, SCALING_CHOICES, type Scaling } from './terms';

const DEXTERITY_FIRST = SCALING_CHOICES.toSorted(
  (a, b) => Number(b.value === 'dexterity') - Number(a.value === 'dexterity'),
);

export const stunt: Action<Sheet> = stuntAction({
  terms: TERMS,
  stats: [...DEXTERITY_FIRST, ...(TERMS.skills ?? [])],
  difficulties: () => DIFFICULTIES,
  test: rolledOver((_state, actor, stat) => ({
    dice: THREE_DICE,
    bonuses: [
      EVERY_CHECK,
      ...(isSkillWord(stat)
        ? skillBonuses(actor, skillCalled(stat))
        : [baseStatBonus(actor.sheet, stat as Scaling)]),
    ],
  })),
});
