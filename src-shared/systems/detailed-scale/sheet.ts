/** A creature's sheet, from which its type, its stored schema and its form all come. */
import { sortBy, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { formulaSchema } from '../../dice/notation';
import { wornGearSchema } from '../../features/inventory/worn-gear';
import { defineFields, group, stored, type BoundField, type Read } from '../../forms/define';
import type { Choice, FieldLooks } from '../../forms/fields';
import { choice, dice, int, text, toggle } from '../../forms/specs';
import type { Creature } from '../../model/creature';
import { COMMON_SHEET } from '../../rules/common-sheet';
import type { StepContext } from '../../rules/context';
import { totalOf } from '../../rules/breakdown';
import { bonusesTo } from '../../rules/modifiers';
import { PLAIN_OWNERS } from '../../rules/repertoire';
import type { Bonus } from '../../rules/system/rolls';
import { reasonAgainst } from '../../util/refusal';
import { readEntries } from './resistance';
import { armourOf, ARMOURS } from './tables/armour';
import { CLASSES } from './tables/attacks';
import { HIGHEST_LEVEL, levelAt } from './tables/levels';
import { BRISK_WALK } from './tables/paces';
import { WEAPONS } from './tables/weapons';
import { TRIPLE } from './triple';

/** A name is taken with its spaces, with hyphens, or run together. */
const choiceOf = ({ key, name }: { key: string; name: string }): Choice => ({
  value: key,
  label: name,
  aliases: [name, key.replaceAll('-', '')],
});

export const WEAPON_CHOICES = WEAPONS.map(choiceOf);
export const ARMOUR_CHOICES = ARMOURS.map(choiceOf);
const CLASS_CHOICES = CLASSES.map((value) => ({ value, label: value }));
export const MOST_EXPERIENCE = 999_000_000;

const CLASS = { group: 'Class' };
const MODIFIER = { group: 'Modifiers', default: 0 };
const ARMS = { group: 'Arms and armour' };
const SPARE = { group: 'A spare weapon, and ammunition', rare: true };
const OVERRIDES = { group: 'Figures in place of the tables’', rare: true } as const;
const SCORES = { group: 'Scores and finer modifiers', rare: true };
const NATURE = { group: 'Experience and nature', rare: true };
const HEADINGS = [CLASS, MODIFIER, ARMS, SPARE, OVERRIDES, SCORES, NATURE].map(({ group }) => group);

const BY_TABLE = { default: '', blank: 'by the table', rare: true } as const;
const ARMOUR_QUALITY = { ...OVERRIDES, default: 0, help: 'For quality, magic or wear.' };
const SCORE = { ...SCORES, default: '', blank: 'not checked' } as const;
const AS_DEXTERITY = { ...SCORES, default: '', blank: 'as Dexterity' } as const;
const COUNT = { default: 0, schema: z.int().min(0) };
const BY_TYPE = {
  ...NATURE,
  default: '',
  blank: 'none',
  help: 'Such as fire 5, cold half, piercing. A kind alone goes by the house’s percentage.',
  check: readEntries,
  schema: z.string().refine((typed) => reasonAgainst(() => readEntries(typed)) === null),
};

/** A weapon on a sheet or in a design. Its `damage` and `defence` are the DM's own, in place of the table's. */
export const HELD = {
  weapon: choice('Weapon', WEAPON_CHOICES, { default: 'hand' }),
  magic: TRIPLE,
  damage: dice('Damage', BY_TABLE),
  defence: int('DV', -99, 99, BY_TABLE),
};

type HandFields = { [Name in keyof typeof HELD]: (typeof HELD)[Name] & Partial<FieldLooks> };

function handFields(hand: 'primary' | 'secondary', alias: string): HandFields {
  const label = upperFirst(hand);
  return {
    weapon: { ...HELD.weapon, ...ARMS, key: hand, aliases: [alias], label: `${label} weapon` },
    magic: { ...HELD.magic, ...ARMS, key: `${hand}-magic`, label: 'Its magic or quality' },
    damage: { ...HELD.damage, ...OVERRIDES, key: `${hand}-damage`, label: `${label} damage` },
    defence: { ...HELD.defence, ...OVERRIDES, key: `${hand}-dv`, label: `${label} DV` },
  };
}

export const SHEET = defineFields({
  kind: choice('Class', CLASS_CHOICES, { ...CLASS, key: 'class', default: 'F2' }),
  level: int('Level', 1, HIGHEST_LEVEL, { ...CLASS, default: 1, schema: z.int().min(1).max(HIGHEST_LEVEL) }),
  str: int('Strength ±', -99, 99, { ...MODIFIER, help: 'The modifier to hit in melee, and to damage.' }),
  dex: int('Dexterity ±', -99, 99, {
    ...MODIFIER,
    help: 'The modifier to hit with missiles, to AC and to initiative.',
  }),
  int: int('Intelligence ±', -99, 99, { ...MODIFIER, help: 'The modifier to Hidden Things.' }),
  primary: group(handFields('primary', 'weapon')),
  secondary: group(handFields('secondary', 'off-hand')),
  armour: choice('Armour', ARMOUR_CHOICES, {
    ...ARMS,
    key: 'armor',
    aliases: ['armour'],
    default: '',
    blank: 'none',
    help: 'Its hit points are added to those that you type.',
  }),
  expertise: { ...TRIPLE, ...ARMS, label: 'Expertise' },
  spare: group({
    weapon: { ...HELD.weapon, ...SPARE, key: 'spare', label: 'Spare weapon' },
    magic: { ...TRIPLE, ...SPARE, key: 'spare-magic', label: 'Its magic or quality' },
    // No form shows these two. A weapon keeps them while it is put away.
    damage: stored(formulaSchema.or(z.literal('')), ''),
    defence: stored(z.int().or(z.literal('')), ''),
  }),
  ammunition: int('Ammunition', 0, 9999, {
    ...SPARE,
    key: 'ammo',
    default: '',
    blank: 'not counted',
    schema: COUNT.schema.or(z.literal('')),
  }),
  rating: int('Bow’s damage rating', 0, 99, { ...SPARE, default: '', blank: 'its least' }),
  naturalAc: int('Natural AC', -99, 99, { ...OVERRIDES, aliases: ['ac'], default: 5 }),
  speed: int('Speed, % of human', 0, 500, { ...OVERRIDES, ...COUNT, unit: 'percent', default: 100 }),
  armourAc: int('Armour’s AC ±', -99, 99, { ...ARMOUR_QUALITY, key: 'armor-ac' }),
  armourHp: int('Armour’s HP ±', -99, 99, { ...ARMOUR_QUALITY, key: 'armor-hp' }),
  strength: int('Strength score', 1, 99, SCORE),
  constitution: int('Constitution score', 1, 99, SCORE),
  strDamage: int('Damage ±', -99, 99, { ...SCORES, default: '', blank: 'as Strength' }),
  dodge: int('Dodge ±', -99, 99, AS_DEXTERITY),
  // The initiative modifier, which is stored under this name.
  quickness: int('Initiative ±', -99, 99, { ...AS_DEXTERITY, key: 'initiative' }),
  gauntlets: toggle('Wears gauntlets', { ...SCORES, default: false }),
  experience: int('Experience', 0, MOST_EXPERIENCE, { ...NATURE, ...COUNT, key: 'xp' }),
  worth: int('Experience it gives', 0, MOST_EXPERIENCE, { ...NATURE, ...COUNT }),
  resists: text('Resists', 200, { ...BY_TYPE, aliases: ['resist'] }),
  weakness: text('Weakness', 200, { ...BY_TYPE, aliases: ['vulnerable'] }),
  npc: toggle('An NPC of the party', {
    ...NATURE,
    default: false,
    help: 'Its natural 10 and 1 count for initiative, as every foe’s do.',
  }),
  counters: COMMON_SHEET.counters,
  abilities: COMMON_SHEET.abilities,
  gear: { schema: wornGearSchema },
});
export type Sheet = Read<typeof SHEET>;
export type Held = Sheet['primary'];
export type Fighter = Creature<Sheet>;

/** Experience raises the level, and never lowers it. */
export const levelledUp = (sheet: Sheet): Sheet => ({
  ...sheet,
  level: Math.max(sheet.level, levelAt(sheet.experience)),
});

/** The form goes heading by heading, because a weapon's fields are spread over two. */
export const SHEET_FIELDS = sortBy(SHEET, [({ group = '' }) => HEADINGS.indexOf(group)]).map(
  (field): BoundField<Sheet> =>
    field.key === 'xp' ? { ...field, set: (sheet, value) => levelledUp(field.set(sheet, value)) } : field,
);

export const changeSheet = (ctx: StepContext<Sheet>, id: string, sheet: Sheet): void =>
  ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet } });

export const plainWeapon = (weapon: string): Held => ({ ...SHEET.blank.primary, weapon });

export const orElse = (own: number | '', usual: number): number => (own === '' ? usual : own);

export const wornHp = ({ armour, armourHp }: Sheet): number =>
  armour ? Math.max(0, (armourOf(armour)?.hp ?? 0) + armourHp) : 0;

/** What a creature's effects and passives add to one of its figures. */
export const bonusesOn = (fighter: Fighter, figure: string): Bonus[] =>
  bonusesTo(PLAIN_OWNERS, fighter, figure);

/**
 * A human's movement points as this creature has them. Half points are kept. A modifier to speed counts in points of a
 * brisk walk, and every pace follows in proportion.
 */
export function pointsFor(fighter: Fighter, points: number): number {
  const hundredths = fighter.sheet.speed * BRISK_WALK + 100 * totalOf(bonusesOn(fighter, 'speed'));
  return hundredths > 0 ? Math.floor((points * hundredths) / (50 * BRISK_WALK)) / 2 : 0;
}
