export const ARMORS = {
  none: { name: 'None', rating: 0 },
  cloth: { name: 'Cloth', rating: 1 },
  leather: { name: 'Leather', rating: 3 },
  hardened: { name: 'Hardened leather', rating: 4 },
  studded: { name: 'Studded or banded', rating: 5 },
  chain: { name: 'Chain mail', rating: 7 },
  plate: { name: 'Plate', rating: 10 },
  knight: { name: 'Knight’s plate', rating: 15 },
};
export type Armor = keyof typeof ARMORS;

/** From the lightest to the heaviest. */
export const ARMOR_KEYS = Object.keys(ARMORS) as Armor[];

export const armorLabel = (armor: Armor): string => `${ARMORS[armor].name} (${ARMORS[armor].rating})`;

export const WEAPON_GROUPS = {
  small: 'Small',
  'short-blade': 'Short blade',
  sword: 'One-handed sword',
  'two-handed-sword': 'Two-handed sword',
  axe: 'Axe',
  'two-handed-axe': 'Two-handed axe',
  blunt: 'One-handed blunt',
  'two-handed-blunt': 'Two-handed blunt',
  pole: 'Pole',
  whip: 'Whip or segmented',
  thrown: 'Made for throwing',
  bow: 'Bow',
  unarmed: 'Unarmed',
} as const;
export type WeaponGroup = keyof typeof WEAPON_GROUPS;

export const STATURES = ['tiny', 'small', 'medium', 'large', 'huge'] as const;

/** What size adds to the target number, by how many sizes smaller the defender is. */
export const SIZE_DEFENSE: readonly number[] = [0, 0, 10, 20, 30];

/** Thrown range, for each point of Physical Strength. */
export const FEET_THROWN = { ordinary: 2, madeForIt: 10 };

export const FEET_IN_A_TILE = 5;
