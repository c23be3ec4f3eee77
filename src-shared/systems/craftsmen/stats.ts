/** Combat stats, and what follows from them: pseudostats, maximum HP, evasion and mitigation. */

import { formatNumber, signed } from '../../util/text';
import type { Sheet } from './sheet';
import { ARMORS, STAT_PARTS, type Defence, type Guard, type Offensive, type Scaling } from './terms';
import type { Weapon } from './weapons';

export const DEFENDED_BY: Record<Exclude<Defence, 'armor'>, Offensive> = {
  fortitude: 'strength',
  reflex: 'dexterity',
  willpower: 'intelligence',
};

const LONGEST_MELEE_RANGE = 2;

export const isMelee = ({ range }: Pick<Weapon, 'range'>): boolean => range <= LONGEST_MELEE_RANGE;

/** A weapon's item level raises the stat that it scales with. A raised pseudostat does not raise its parts. */
export function statOf(sheet: Sheet, stat: Scaling): number {
  const parts = STAT_PARTS[stat];
  const { scaling, level } = sheet.weapon;
  const raised = scaling !== 'none' && (scaling === stat || parts.some((part) => part === scaling));
  return parts.reduce((total, part) => total + sheet[part], raised ? level : 0);
}

/** Without gear, as true damage and difficulty checks take it. */
export const baseStatOf = (sheet: Sheet, stat: Scaling): number =>
  STAT_PARTS[stat].reduce((total, part) => total + sheet[part], 0);

export const constitutionOf = (sheet: Sheet): number => sheet.constitution + sheet.armorLevel;

export const maxHp = (sheet: Sheet): number => 15 + 3 * constitutionOf(sheet) + (sheet.hpBonus ?? 0);

export const maxHpWhy = (sheet: Sheet): string =>
  `15 + 3 × Constitution ${formatNumber(constitutionOf(sheet))}${sheet.hpBonus ? `, and a bonus of ${signed(sheet.hpBonus)}` : ''}`;

export function guardOf(sheet: Sheet, defence: Defence): Guard {
  if (defence === 'armor') {
    const { evasion, mitigation } = ARMORS[sheet.armor];
    return { evasion: evasion + sheet.armorLevel, mitigation: mitigation + sheet.armorLevel };
  }
  const constitution = constitutionOf(sheet);
  return {
    evasion: constitution + Math.floor(statOf(sheet, DEFENDED_BY[defence]) / 2),
    mitigation: Math.max(0, constitution),
  };
}
