/** Foes: the ready-made bestiary, the recipe for a new one, and how tuning measures and strengthens them. */

import { roughMean } from '../../../dice/mean';
import type { Foes } from '../../../rules/system/foes';
import { clamp } from '../../../util/clamp';
import type { Sheet } from '../sheet';
import { guardOf, statOf } from '../stats';
import { HIGHEST_LEVEL } from '../terms';
import { BEASTS, UNLIVING } from './creatures';
import { FOLK } from './folk';
import { PRINTED_FIGURES } from './printed-figures';
import { RECIPE } from './recipe';

/** The usual figures of armour at item level 0. A point of evasion is counted as worth one of mitigation. */
const USUAL = { mitigation: 2, guard: 7 };
const WORTH_OF_A_POINT = 0.9;

const levelText = (level: number): string => String(clamp(level, 0, HIGHEST_LEVEL));

export const FOES: Foes<Sheet> = {
  printed: PRINTED_FIGURES,
  ready: [...FOLK, ...BEASTS, ...UNLIVING],
  recipe: RECIPE,
  lever: {
    label: 'Item level',
    of: ({ sheet }) => Math.max(sheet.weapon.level, sheet.armorLevel),
    moved: ({ sheet }, by) => ({
      'weapon-level': levelText(sheet.weapon.level + by),
      'armor-level': levelText(sheet.armorLevel + by),
    }),
  },
  measure({ sheet }) {
    const { die, scaling, level } = sheet.weapon;
    const { evasion, mitigation } = guardOf(sheet, 'armor');
    return {
      deals: roughMean(die) + statOf(sheet, scaling) + level - USUAL.mitigation,
      takes: WORTH_OF_A_POINT ** (evasion + mitigation - USUAL.guard),
    };
  },
};
