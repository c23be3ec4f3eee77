import { formulaText, parseFormula, plainDice } from '../../dice/notation';
import type { HouseRule } from '../../rules/system/house-rules';
import { refuse } from '../../util/refusal';
import { readLine } from './ability/phrases';

export const THREE_DICE = plainDice(3, 6);

/** What every check takes off its 3d6, and what centred rolls take off accuracy too. */
export const CENTRING = -8;

export const CENTRED_ROLLS: HouseRule = {
  key: 'centred-rolls',
  aliases: ['centered-rolls'],
  label: 'Centred rolls',
  kind: 'toggle',
  default: false,
  standing: 'house rule',
  offered: true,
  help:
    'Takes 8 off every accuracy roll, as the book does for checks. An attacker with +5 hits evasion 7 on 99.5% of rolls ' +
    'as printed, and on 63.4% with this rule, which also makes the four armours about equally good.',
};

export const UNARMED_DIE: HouseRule = {
  key: 'unarmed-die',
  label: 'Unarmed hit die',
  kind: 'dice',
  default: '1d4',
  standing: 'house default',
  help: 'For anyone without a weapon. The book says only that a class feature raises it to 1d6.',
};

export const HEAVY_PLATE: HouseRule = {
  key: 'heavy-plate',
  label: 'Heavier plate',
  kind: 'toggle',
  default: false,
  standing: 'house rule',
  help: 'Type D armor gives 5 evasion and 4 mitigation, as in the older medieval setting book, and not 4 and 3.',
};

export const SHIELD_EVASION: HouseRule = {
  key: 'shield-evasion',
  label: 'A shield’s Armor evasion',
  kind: 'number',
  min: 0,
  max: 20,
  default: 0,
  standing: 'house default',
  help: 'The book mentions shields and gives them no figure.',
};

export const CRITICAL_MISS: HouseRule = {
  key: 'critical-miss',
  label: 'On a critical miss',
  kind: 'text',
  longest: 200,
  blank: 'nothing more',
  default: '',
  standing: 'house default',
  help: 'What befalls the attacker, written as an ability’s line is: “prone”, or “1d4 true damage”. The book leaves it to you.',
  check: (text) => void readLine(text),
};

export const FALL_TABLE: HouseRule = {
  key: 'fall-table',
  label: 'Falling damage',
  kind: 'text',
  longest: 200,
  blank: 'given each time',
  default: '',
  standing: 'house default',
  help: 'True damage by feet fallen, such as “10: 1d6, 20: 3d6”. The highest row reached counts.',
  check: (text) => void readFallTable(text),
};

export const STEP_HEIGHT: HouseRule = {
  key: 'step-height',
  label: 'Ledge that needs no climb',
  kind: 'number',
  min: 0,
  max: 9,
  default: 1,
  standing: 'house default',
  help: 'In tiles of 5 feet. Anything higher takes Climb or Acrobatics, and being pushed off it is a fall.',
};

export function readFallTable(text: string): { feet: number; damage: string }[] {
  return text
    .split(/[,;]/)
    .filter((row) => row.trim() !== '')
    .map((row) => {
      const [, feet, damage] = /^\s*(\d+)\s*(?:ft|feet)?\s*[:=](.+)$/i.exec(row) ?? [];
      if (!feet || !damage) refuse(`“${row.trim()}” is not a row such as “10: 1d6”.`);
      return { feet: Number(feet), damage: formulaText(parseFormula(damage)) };
    })
    .sort((a, b) => a.feet - b.feet);
}

export const HOUSE_RULES: readonly HouseRule[] = [
  CENTRED_ROLLS,
  HEAVY_PLATE,
  UNARMED_DIE,
  SHIELD_EVASION,
  CRITICAL_MISS,
  FALL_TABLE,
  STEP_HEIGHT,
];
