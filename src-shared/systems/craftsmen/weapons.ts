/** Weapons and weapon keywords: damage scaling, handedness, Thrown, Load and heirloom weapons. */

import { z } from 'zod';
import { defineFields, sharing, type Read } from '../../forms/define';
import { fieldNamed, findChoice, readField } from '../../forms/fields';
import { listed } from '../../forms/lists';
import { capitalised, choice, dice, int, text, toggle } from '../../forms/specs';
import { wornFindSchema } from '../../model/find';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { PROPERTIES } from './ability/properties';
import { HIGHEST_LEVEL, RARITY_CHOICES, SCALING_CHOICES } from './terms';

export const HANDS = ['one-handed', 'main-handed', 'off-handed', 'two-handed', 'unstated'] as const;
const HANDS_CHOICES = capitalised(HANDS, (value) => [value.replace('-', ' '), value.replace('-', '')]);

export const WEAPON_PARTS = {
  ...sharing(
    { group: 'Weapon' },
    {
      name: text('Weapon', 40, { key: 'weapon-name', default: '', blank: 'its name' }),
      die: dice('Hit die', { key: 'weapon-die', default: '', blank: 'unarmed' }),
      scaling: choice('Scales with', SCALING_CHOICES, { key: 'weapon-stat', default: 'strength' }),
      hands: choice('Hands', HANDS_CHOICES, { key: 'weapon-hands', default: 'unstated' }),
      accuracy: int('Accuracy', -99, 99, { key: 'weapon-accuracy', default: 0, aliases: ['accuracy'] }),
      range: int('Range', 1, 999, { key: 'weapon-range', default: 1, aliases: ['range'] }),
      level: int('Weapon level', 0, HIGHEST_LEVEL, {
        key: 'weapon-level',
        default: 0,
        help: 'For an heirloom, the level of its companion item.',
      }),
      thrown: int('Thrown range', 0, 99, {
        key: 'weapon-thrown',
        default: 0,
        help: '0 where it is not made for throwing.',
      }),
      load: choice('Load', capitalised(['none', 'minor', 'standard']), {
        key: 'weapon-load',
        default: 'none',
      }),
      damageType: text('Damage type', 20, { key: 'weapon-type', default: '', blank: 'physical' }),
      rarity: choice('Rarity', RARITY_CHOICES, { key: 'weapon-rarity', default: 'common' }),
      heirloom: toggle('Heirloom', { key: 'weapon-heirloom', default: false }),
    },
  ),
  effect: {
    ...PROPERTIES,
    key: 'weapon-effect',
    label: 'Weapon’s properties',
    group: 'Character',
    rare: true,
  },
  flavour: { schema: z.string() },
  price: { schema: z.string() },
  /** The line that is applied to whoever the weapon hits. */
  hit: { schema: z.string() },
  find: { schema: wornFindSchema },
};

export const WEAPON_FIELDS = defineFields(WEAPON_PARTS);
export type Weapon = Read<typeof WEAPON_FIELDS>;
export type Hand = 'weapon' | 'offHand';

export const BARE_HANDS: Weapon = WEAPON_FIELDS.blank;
/** The start of every weapon that is typed or designed. Without a scaling keyword it adds no stat. */
export const PLAIN_WEAPON: Weapon = { ...BARE_HANDS, scaling: 'none' };

const NUMBERED_PART =
  /^(accuracy|range|level|thrown|load(?=[ :=-])|type(?=[ :=])|name(?=[ :=]))\s*(?:[:=]|(?<=load)-)?\s*(.+)$/i;

function withPart(weapon: Weapon, part: string): Weapon {
  const set = (name: string, typed: string): Weapon => {
    const field = fieldNamed(WEAPON_FIELDS, `weapon-${name}`);
    return field.set(weapon, readField(field, typed));
  };
  if (findChoice(SCALING_CHOICES, part)) return set('stat', part);
  if (findChoice(HANDS_CHOICES, part)) return set('hands', part);
  if (findChoice(RARITY_CHOICES, part)) return set('rarity', part);
  if (normalized(part) === 'heirloom') return { ...weapon, heirloom: true };
  if (normalized(part) === 'thrown') refuse('Say how far it can be thrown, such as thrown5.');
  const [, name, amount] = NUMBERED_PART.exec(/^[+−-]\d+$/.test(part) ? `accuracy${part}` : part) ?? [];
  if (name && amount) return set(name, amount);
  if (/(?<![a-z])d\s*(\d|%|f\b)/i.test(part)) return set('die', part);
  return refuse(
    `A weapon has no “${part}”. Give its die, then any of: a keyword such as strong or two-handed, accuracy+1, range10, level2, thrown5, load-minor, type:fire, heirloom.`,
  );
}

/** Reads a weapon such as "1d10,strong,two-handed". */
export function readWeapon(typed: string): Weapon {
  const parts = listed(typed).map((part) => part.trim());
  if (normalized(parts.join()) === 'unarmed') return BARE_HANDS;
  const weapon = parts.reduce(withPart, PLAIN_WEAPON);
  return weapon.die === '' ? refuse('A weapon needs its hit die, such as weapon=1d8,strong.') : weapon;
}

/** Writes a weapon in the form that `readWeapon` reads. */
export function weaponText(weapon: Weapon): string {
  const { die, scaling, hands, accuracy, heirloom, damageType } = weapon;
  const numbered = (['range', 'level', 'thrown', 'load', 'name'] as const).filter(
    (part) => weapon[part] !== BARE_HANDS[part],
  );
  return [
    die,
    scaling !== 'none' && scaling,
    hands !== 'unstated' && hands,
    accuracy !== 0 && `accuracy ${accuracy}`,
    ...numbered.map((part) => `${part} ${weapon[part]}`),
    damageType && `type ${damageType}`,
    weapon.rarity !== 'common' && weapon.rarity,
    heirloom && 'heirloom',
  ]
    .filter(Boolean)
    .join(', ');
}

export const weaponName = ({ name }: Weapon): string => name || 'weapon';
