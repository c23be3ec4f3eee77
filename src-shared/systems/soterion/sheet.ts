import { z } from 'zod';
import { wornGearSchema } from '../../features/inventory/worn-gear';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { ATTRIBUTES, type Attribute } from './attributes';
import { COINS, purseOf } from './coins';
import { KITS } from './difficulty';
import { ARMOR_KEYS, STATURES, WEAPON_GROUPS, type WeaponGroup } from './equipment';

export const APPRAISAL_AREAS = { gems: 'Gems and jewelry', artifacts: 'Artifacts', crafted: 'Crafted items' };

export const SUBCLASSES = { commoner: 'Commoner', aristocrat: 'Aristocrat' };

export const SUBCLASS_LEVELS = 4;

export const HIGHEST_LEVEL = 99;

export const MOST_XP = 9_999_999;

const guildSchema = z.object({
  name: z.string(),
  /** The character's first level in it. */
  from: z.int(),
  skills: z.string(),
  /** Skills that cannot be raised once the character has left. */
  exclusive: z.string(),
});
export type Guild = z.infer<typeof guildSchema>;

const byAttribute = z.record(z.enum(ATTRIBUTES), z.int());

export const sheetSchema = z.object({
  scores: byAttribute,
  modifiers: byAttribute,
  initiativeBonus: z.int(),
  stature: z.enum(STATURES),
  speed: z.int().or(z.literal('')),
  armor: z.enum(ARMOR_KEYS),
  otherArmor: z.int(),
  weapon: z.string(),
  group: z.enum(Object.keys(WEAPON_GROUPS) as WeaponGroup[]),
  damageValue: z.int(),
  range: z.int().or(z.literal('')),
  /** Only those that were typed or trained. */
  ranks: z.record(z.string(), z.int()),
  ownSkills: z.array(z.record(z.string(), z.string())),
  appraisalArea: z.enum(['gems', 'artifacts', 'crafted']),
  appraisalKit: z.enum(KITS),
  craftingKit: z.enum(KITS),
  quickPlay: z.boolean(),
  /** The level and the experience are both floors: each is raised to match the other. */
  level: z.int().min(1),
  xp: z.int(),
  points: z.int(),
  pointsPerLevel: z.int(),
  subclass: z.enum(['commoner', 'aristocrat']),
  subclassSkills: z.string(),
  /** The latest that it has joined. Its name is empty until then. */
  guild: guildSchema,
  formerGuilds: z.array(guildSchema),
  languages: z.string(),
  crafts: z.string(),
  purse: z.record(z.enum(COINS), z.int()),
  gear: wornGearSchema,
});
export type Sheet = z.infer<typeof sheetSchema>;
export type Character = Creature<Sheet>;

/** The 96 points of quick play, spread evenly. */
const USUAL_SCORE = 12;

const allAt = (value: number): Record<Attribute, number> =>
  Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, value])) as Record<Attribute, number>;

export const BLANK_SHEET: Sheet = {
  scores: allAt(USUAL_SCORE),
  modifiers: allAt(0),
  initiativeBonus: 0,
  stature: 'medium',
  speed: '',
  armor: 'none',
  otherArmor: 0,
  weapon: '',
  group: 'small',
  damageValue: 1,
  range: '',
  ranks: {},
  ownSkills: [],
  appraisalArea: 'gems',
  appraisalKit: 'none',
  craftingKit: 'none',
  quickPlay: false,
  level: 1,
  xp: 0,
  points: 0,
  pointsPerLevel: 6,
  subclass: 'commoner',
  subclassSkills: '',
  guild: { name: '', from: SUBCLASS_LEVELS + 1, skills: '', exclusive: '' },
  formerGuilds: [],
  languages: '',
  crafts: '',
  purse: purseOf(() => 0),
};

export function changeSheet(ctx: StepContext<Sheet>, { id }: Character, changes: Partial<Sheet>): void {
  const sheet = { ...ctx.creature(id).sheet, ...changes };
  ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet } });
}
