import { formatNumber, signed } from '../../util/text';
import type { Defence, Scaling, Sheet, Weapon } from './sheet';

export type Offensive = 'strength' | 'dexterity' | 'intelligence';

export const STAT_PARTS: Record<Scaling, readonly Offensive[]> = {
  strength: ['strength'],
  dexterity: ['dexterity'],
  intelligence: ['intelligence'],
  prowess: ['strength', 'dexterity'],
  might: ['strength', 'intelligence'],
  cunning: ['dexterity', 'intelligence'],
  power: ['strength', 'dexterity', 'intelligence'],
  none: [],
};

export interface Guard {
  evasion: number;
  mitigation: number;
}

export const ARMORS: Record<Sheet['armor'], Guard & { name: string }> = {
  A: { name: 'cloth', evasion: 7, mitigation: 0 },
  B: { name: 'leather', evasion: 6, mitigation: 1 },
  C: { name: 'chain', evasion: 5, mitigation: 2 },
  D: { name: 'plate', evasion: 4, mitigation: 3 },
};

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

/** The lowest HP at which a creature that flees the light is still alive. */
export const lastHp = (maximum: number): number => Math.floor(-maximum / 2);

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
