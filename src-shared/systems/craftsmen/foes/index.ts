import { roughMean } from '../../../dice/mean';
import type { Foes } from '../../../play/foes';
import type { Sheet } from '../sheet';
import { guardOf, statOf } from '../stats';
import { BEASTS, UNLIVING } from './creatures';
import { FOLK } from './folk';
import { RECIPE } from './recipe';

/** Of armour at item level 0. A point of evasion is counted as worth one of mitigation. */
const USUAL = { mitigation: 2, guard: 7 };
const WORTH_OF_A_POINT = 0.9;

export const FOES: Foes<Sheet> = {
  ready: [...FOLK, ...BEASTS, ...UNLIVING],
  recipe: RECIPE,
  measure({ sheet }) {
    const { die, scaling, level } = sheet.weapon;
    const { evasion, mitigation } = guardOf(sheet, 'armor');
    return {
      deals: roughMean(die) + statOf(sheet, scaling) + level - USUAL.mitigation,
      takes: WORTH_OF_A_POINT ** (evasion + mitigation - USUAL.guard),
    };
  },
};
