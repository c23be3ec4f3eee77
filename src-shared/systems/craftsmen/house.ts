/** House rules, which depart from the book, and house defaults, which fill its gaps. */

import { formulaText, plainDice } from '../../dice/notation';
import { parseFormula } from '../../dice/parser';
import { defineFields } from '../../forms/define';
import { listed } from '../../forms/lists';
import { capitalised, choice, dice, int, text, toggle } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { defineHouseRules } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { readPhrases } from './ability/vocabulary';

export const THREE_DICE = plainDice(3, 6);

/** Every check takes 8 off its 3d6. */
export const EVERY_CHECK: Bonus = { label: 'Every check', value: -8 };

function readFallTable(text: string): { feet: number; damage: string }[] {
  return listed(text)
    .map((row) => {
      const [, feet, damage] = /^\s*(\d+)\s*(?:ft|feet)?\s*[:=](.+)$/i.exec(row) ?? [];
      if (!feet || !damage) refuse(`“${row.trim()}” is not a row such as “10: 1d6”.`);
      return { feet: Number(feet), damage: formulaText(parseFormula(damage)) };
    })
    .sort((a, b) => a.feet - b.feet);
}

const COMBAT = {
  centredRolls: toggle('Centred rolls', {
    aliases: ['centered-rolls'],
    default: false,
    standing: 'house rule',
    offered: true,
    help:
      'Takes 8 off every accuracy roll, as the book does for checks. An attacker with +5 hits evasion 7 on 99.5% of rolls ' +
      'as printed, and on 63.4% with this rule, which also makes the four armours about equally good.',
  }),
  heavyPlate: toggle('Heavier plate', {
    default: false,
    standing: 'house rule',
    help: 'Type D armor gives 5 evasion and 4 mitigation, as in the older medieval setting book, and not 4 and 3.',
  }),
  unarmedDie: dice('Unarmed hit die', {
    default: '1d4',
    help: 'For anyone without a weapon. The book says only that a class feature raises it to 1d6.',
  }),
  shieldEvasion: int('A shield’s Armor evasion', 0, 20, {
    default: 0,
    help: 'The book mentions shields and gives them no figure.',
  }),
  criticalMiss: text('On a critical miss', 200, {
    blank: 'nothing more',
    default: '',
    help: 'What befalls the attacker, written as an ability’s line is: “prone”, or “1d4 true damage”. The book leaves it to you.',
    check: readPhrases,
  }),
  fallTable: text('Falling damage', 200, {
    blank: 'given each time',
    default: '',
    help: 'True damage by feet fallen, such as “10: 1d6, 20: 3d6”. The highest row reached counts.',
    check: readFallTable,
  }),
  stepHeight: int('Ledge that needs no climb', 0, 9, {
    default: 1,
    help: 'In tiles of 5 feet. Anything higher takes Climb or Acrobatics, and being pushed off it is a fall.',
  }),
};

const BONUS = { default: 2, help: 'The book promises a bonus and gives it no figure.' };

const NON_COMBAT = {
  lockpickBonus: int('With a pick', 0, 20, { ...BONUS, action: 'picklock', group: 'Pick Lock' }),
  mapBonus: int('With a map', 0, 20, { ...BONUS, action: 'navigate', group: 'Navigate' }),
  landmarkBonus: int('With a landmark', 0, 20, { ...BONUS, action: 'navigate', group: 'Navigate' }),
  babbleVs: choice('Against', capitalised(['education', 'interpersonality']), {
    default: 'education',
    action: 'babble',
    group: 'Babble',
  }),
  babbleEducation: toggle('Adds Education', { default: true, action: 'babble', group: 'Babble' }),
};

export const COMBAT_HOUSE_RULES = Object.values(defineHouseRules(COMBAT));
export const NON_COMBAT_HOUSE_RULES = Object.values(defineHouseRules(NON_COMBAT));

/** A campaign's house rules as typed values, with the default of each that it has not set. */
export const houseRules = onceFor(defineFields({ ...COMBAT, ...NON_COMBAT }).from);
export type HouseRules = ReturnType<typeof houseRules>;

export const centredRolls = (house: Values): Bonus => ({
  label: 'House rule: centred rolls',
  value: houseRules(house).centredRolls ? EVERY_CHECK.value : 0,
});

export const fallTableOf = (house: Values): ReturnType<typeof readFallTable> =>
  readFallTable(houseRules(house).fallTable);
