import { roughMean } from '../../dice/mean';
import type { Values } from '../../forms/values';
import { totalOf } from '../../rules/breakdown';
import { heldIn, type PrintedFigures } from '../../rules/system/printed-figures';
import { armorOf, guardOf } from './attack-plan';
import { TARGET_NUMBERS } from './difficulty';
import { speedOf } from './moving';
import { rankOf } from './ranks';
import type { Character, Sheet } from './sheet';
import { skillOf } from './skills';

const toBeHit = (creature: Character, house: Values): number =>
  TARGET_NUMBERS.easy + armorOf(creature) + totalOf(guardOf(creature, false, house));

export const PRINTED_FIGURES: PrintedFigures<Sheet> = {
  // Damage is not rolled in this game, so dice count as their average.
  damage: {
    of: ({ sheet }) => String(sheet.damageValue),
    traitsFor: (wanted) => ({ dv: String(Math.max(1, Math.floor(roughMean(wanted)))) }),
  },
  initiative: heldIn('init-bonus', ({ sheet }) => sheet.initiativeBonus),
  attack: {
    of: ({ sheet }, house) => rankOf(sheet, skillOf('attack'), house),
    traitsFor: (wanted) => ({ attack: String(Math.max(0, wanted)) }),
  },
  ac: {
    of: toBeHit,
    traitsFor(wanted, creature, house) {
      const { otherArmor, modifiers } = creature.sheet;
      const hide = otherArmor + wanted - toBeHit(creature, house);
      return { 'other-armor': String(Math.max(0, hide)), 'ag-mod': String(modifiers.ag + Math.min(0, hide)) };
    },
  },
  speed: heldIn('speed', speedOf),
};
