import { choicesOf, findChoice, readField, type Choice, type Field } from '../../play/fields';
import { property } from '../../play/sheet-fields';
import type { Value } from '../../play/state';
import type { SheetField } from '../../play/system';
import { refuse } from '../../refusal';
import { capitalised, folded } from '../../text';
import { BARE_HANDS, HANDS, type Sheet, type Weapon } from './sheet';
import { ARMORS } from './stats';

const STAT = { kind: 'number', min: -99, max: 99 } as const;
const LEVEL = { kind: 'number', min: 0, max: 99 } as const;

export const SCALING_CHOICES: readonly Choice[] = [
  { value: 'strength', label: 'Strength', aliases: ['strong', 'str'] },
  { value: 'dexterity', label: 'Dexterity', aliases: ['dextrous', 'dexterous', 'dex'] },
  { value: 'intelligence', label: 'Intelligence', aliases: ['intelligent', 'int'] },
  { value: 'prowess', label: 'Prowess', aliases: ['prowessed'] },
  { value: 'might', label: 'Might', aliases: ['mighty'] },
  { value: 'cunning', label: 'Cunning' },
  { value: 'power', label: 'Power', aliases: ['powerful'] },
  { value: 'none', label: 'No stat' },
];

const HANDS_CHOICES: readonly Choice[] = HANDS.map((value) => ({
  value,
  label: capitalised(value),
  aliases: [value.replace('-', ' '), value.replace('-', '')],
}));

const WEAPON_PARTS: Record<keyof Weapon, Field> = {
  die: { key: 'weapon-die', label: 'Hit die', kind: 'dice', blank: 'unarmed' },
  scaling: { key: 'weapon-stat', label: 'Scales with', kind: 'choice', choices: SCALING_CHOICES },
  hands: { key: 'weapon-hands', label: 'Hands', kind: 'choice', choices: HANDS_CHOICES },
  accuracy: { key: 'weapon-accuracy', aliases: ['accuracy'], label: 'Accuracy', ...STAT },
  range: { key: 'weapon-range', aliases: ['range'], label: 'Range', kind: 'number', min: 1, max: 999 },
  level: { key: 'weapon-level', label: 'Weapon level', ...LEVEL },
};

const NUMBERED_PART = /^(accuracy|range|level)\s*[:=]?\s*(.+)$/;

function weaponPart(part: string): Partial<Record<keyof Weapon, Value>> {
  const scaling = findChoice(SCALING_CHOICES, part);
  if (scaling) return { scaling: scaling.value };
  const hands = findChoice(HANDS_CHOICES, part);
  if (hands) return { hands: hands.value };
  const [, name, amount] = NUMBERED_PART.exec(/^[+−-]\d+$/.test(part) ? `accuracy${part}` : part) ?? [];
  if (name && amount) return { [name]: readField(WEAPON_PARTS[name as keyof Weapon], amount) };
  if (/^\d*\s*d\s*\d/.test(part)) return { die: readField(WEAPON_PARTS.die, part) };
  return refuse(
    `A weapon has no “${part}”. Give its die, then any of: a keyword such as strong or two-handed, accuracy+1, range10, level2.`,
  );
}

/** Reads "1d10,strong,two-handed". Without a scaling keyword a weapon adds no stat. */
function readWeapon(text: string): Weapon {
  const parts = text.split(/[,;]/).map(folded).filter(Boolean);
  if (parts.join() === 'unarmed') return BARE_HANDS;
  const weapon = parts.reduce<Weapon>((so, part) => ({ ...so, ...weaponPart(part) }) as Weapon, {
    ...BARE_HANDS,
    scaling: 'none',
  });
  return weapon.die === '' ? refuse('A weapon needs its hit die, such as weapon=1d8,strong.') : weapon;
}

const ARMOR_CHOICES: readonly Choice[] = Object.entries(ARMORS).map(([value, { name }]) => ({
  value,
  label: `${value}, ${name}`,
  aliases: [name],
}));

export const SHEET_FIELDS: readonly SheetField<Sheet>[] = [
  property('strength', 'Stats', { key: 'str', aliases: ['strength'], label: 'Strength', ...STAT }),
  property('dexterity', 'Stats', { key: 'dex', aliases: ['dexterity'], label: 'Dexterity', ...STAT }),
  property('intelligence', 'Stats', {
    key: 'int',
    aliases: ['intelligence'],
    label: 'Intelligence',
    ...STAT,
  }),
  property('constitution', 'Stats', {
    key: 'con',
    aliases: ['constitution'],
    label: 'Constitution',
    ...STAT,
  }),
  property('speed', 'Stats', { key: 'speed', label: 'Speed', ...LEVEL }),
  property('initiativeBonus', 'Stats', { key: 'init-bonus', label: 'Initiative bonus', ...STAT }),
  {
    key: 'weapon',
    label: 'Weapon',
    kind: 'text',
    longest: 200,
    get: ({ weapon }) => weapon.die,
    set: (sheet, text) => ({ ...sheet, weapon: readWeapon(String(text)) }),
  },
  ...Object.entries(WEAPON_PARTS).map(([part, field]): SheetField<Sheet> => ({
    ...field,
    group: 'Weapon',
    get: ({ weapon }) => weapon[part as keyof Weapon],
    set: (sheet, value) => ({ ...sheet, weapon: { ...sheet.weapon, [part]: value } }),
  })),
  property('armor', 'Defence', {
    key: 'armor',
    aliases: ['armour'],
    label: 'Armor',
    kind: 'choice',
    choices: ARMOR_CHOICES,
  }),
  property('armorLevel', 'Defence', {
    key: 'armor-level',
    aliases: ['armour-level'],
    label: 'Armor level',
    ...LEVEL,
  }),
  property('atZero', 'Defence', {
    key: 'at-zero',
    label: 'At 0 HP',
    help: 'By its side, a hero flees the light and a foe dies.',
    kind: 'choice',
    choices: choicesOf({ 'by-side': 'By its side', flees: 'Flees the light', dies: 'Dies' }),
  }),
  property('shield', 'Defence', {
    key: 'shield',
    label: 'Shield',
    help: 'A one-handed weapon gains +1 accuracy only while the other hand is free.',
    kind: 'toggle',
  }),
];
