/** Armour class, and the d20 tests that any creature can be asked for: saves, checks and initiative. */

import { plainDice } from '../../../dice/notation';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { totalOf } from '../../../rules/breakdown';
import { bonusesTo } from '../../../rules/modifiers';
import type { PlannedRoll } from '../../../rules/system/rolls';
import type { Test, Tests } from '../../../rules/system/tests';
import { OWNERS } from '../creature/owners';
import { saveBonus, scoreBonus, skillBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { ABILITY_NAMES, SKILL_SCORES, type Score, type Skill } from '../words/scores';

export const D20 = plainDice(1, 20);

export const acOf = (creature: Creature<Sheet>): number =>
  creature.sheet.ac + totalOf(bonusesTo(OWNERS, creature, 'ac'));

const isSkill = (name: Score | Skill): name is Skill => name in SKILL_SCORES;

/** An ability check, with or without a skill. */
export function checkTest(
  _state: PlayState<Sheet>,
  { sheet }: Creature<Sheet>,
  name: Score | Skill,
  dc: number,
): Test {
  const value = isSkill(name) ? skillBonus(sheet, name) : scoreBonus(sheet, name);
  return {
    kind: 'check',
    roll: { dice: D20, bonuses: [{ label: name, value }] },
    against: { label: 'DC', value: dc },
  };
}

export const passiveOf = (_state: PlayState<Sheet>, { sheet }: Creature<Sheet>, skill: Skill): number =>
  (skill === 'perception' ? sheet.passive : undefined) ?? 10 + skillBonus(sheet, skill);

export const initiativeOf = ({ sheet }: Creature<Sheet>): PlannedRoll => ({
  dice: D20,
  bonuses: [{ label: 'Initiative', value: sheet.initiative ?? scoreBonus(sheet, 'dex') }],
});

export const TESTS: Tests<Sheet> = {
  attack: (_state, target, _defence, bonuses) => ({
    kind: 'attack',
    roll: { dice: D20, bonuses },
    against: { label: 'AC', value: acOf(target) },
  }),
  save: (_state, { sheet }, against, dc, bonuses) => ({
    kind: 'save',
    roll: {
      dice: D20,
      bonuses: [
        { label: ABILITY_NAMES[against as Score], value: saveBonus(sheet, against as Score) },
        ...bonuses,
      ],
    },
    against: { label: 'DC', value: dc },
  }),
};
