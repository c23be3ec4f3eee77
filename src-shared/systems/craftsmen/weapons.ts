import { upperFirst } from 'es-toolkit';
import { choicesOf, findChoice, readField, type Choice, type FormField } from '../../forms/fields';
import type { Value } from '../../forms/values';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { BARE_HANDS, HANDS, RARITIES, type Weapon } from './sheet';

export const STAT = { kind: 'number', min: -99, max: 99 } as const;
export const LEVEL = { kind: 'number', min: 0, max: 99 } as const;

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
  label: upperFirst(value),
  aliases: [value.replace('-', ' '), value.replace('-', '')],
}));

export const RARITY_CHOICES: readonly Choice[] = RARITIES.map((value) => ({
  value,
  label: upperFirst(value),
}));

export type WeaponPart = Exclude<keyof Weapon, 'flavour' | 'effect' | 'hit' | 'find'>;

export const WEAPON_PARTS: Record<WeaponPart, FormField> = {
  name: { key: 'weapon-name', label: 'Weapon', kind: 'text', longest: 40, blank: 'its name' },
  die: { key: 'weapon-die', label: 'Hit die', kind: 'dice', blank: 'unarmed' },
  scaling: { key: 'weapon-stat', label: 'Scales with', kind: 'choice', choices: SCALING_CHOICES },
  hands: { key: 'weapon-hands', label: 'Hands', kind: 'choice', choices: HANDS_CHOICES },
  accuracy: { key: 'weapon-accuracy', aliases: ['accuracy'], label: 'Accuracy', ...STAT },
  range: { key: 'weapon-range', aliases: ['range'], label: 'Range', kind: 'number', min: 1, max: 999 },
  level: {
    key: 'weapon-level',
    label: 'Weapon level',
    help: 'For an heirloom, the level of its companion item.',
    ...LEVEL,
  },
  thrown: {
    key: 'weapon-thrown',
    label: 'Thrown range',
    help: '0 where it is not made for throwing.',
    ...LEVEL,
  },
  load: {
    key: 'weapon-load',
    label: 'Load',
    kind: 'choice',
    choices: choicesOf({ none: 'None', minor: 'Minor', standard: 'Standard' }),
  },
  damageType: { key: 'weapon-type', label: 'Damage type', kind: 'text', longest: 20, blank: 'physical' },
  rarity: { key: 'weapon-rarity', label: 'Rarity', kind: 'choice', choices: RARITY_CHOICES },
  heirloom: { key: 'weapon-heirloom', label: 'Heirloom', kind: 'toggle' },
};

const NUMBERED_PART =
  /^(accuracy|range|level|thrown|load(?=[ :=-])|type(?=[ :=])|name(?=[ :=]))\s*(?:[:=]|(?<=load)-)?\s*(.+)$/i;

function weaponPart(part: string): Partial<Record<keyof Weapon, Value>> {
  const scaling = findChoice(SCALING_CHOICES, part);
  if (scaling) return { scaling: scaling.value };
  const hands = findChoice(HANDS_CHOICES, part);
  if (hands) return { hands: hands.value };
  const rarity = findChoice(RARITY_CHOICES, part);
  if (rarity) return { rarity: rarity.value };
  if (normalized(part) === 'heirloom') return { heirloom: true };
  if (normalized(part) === 'thrown') refuse('Say how far it can be thrown, such as thrown5.');
  const [, word, amount] = NUMBERED_PART.exec(/^[+−-]\d+$/.test(part) ? `accuracy${part}` : part) ?? [];
  const name = normalized(word ?? '').replace('type', 'damageType') as WeaponPart;
  if (amount) return { [name]: readField(WEAPON_PARTS[name], amount) };
  if (/(?<![a-z])d\s*(\d|%|f\b)/i.test(part)) return { die: readField(WEAPON_PARTS.die, part) };
  return refuse(
    `A weapon has no “${part}”. Give its die, then any of: a keyword such as strong or two-handed, accuracy+1, range10, level2, thrown5, load-minor, type:fire, heirloom.`,
  );
}

/** Reads "1d10,strong,two-handed". Without a scaling keyword a weapon adds no stat. */
export function readWeapon(text: string): Weapon {
  const parts = text
    .split(/[,;]/)
    .map((part) => part.trim())
    .filter(Boolean);
  if (normalized(parts.join()) === 'unarmed') return BARE_HANDS;
  const weapon = parts.reduce<Weapon>((so, part) => ({ ...so, ...weaponPart(part) }) as Weapon, {
    ...BARE_HANDS,
    scaling: 'none',
  });
  return weapon.die === '' ? refuse('A weapon needs its hit die, such as weapon=1d8,strong.') : weapon;
}

/** A weapon as `readWeapon` reads it. */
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
