import { sortBy, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { MOST_COINS } from '../../features/inventory/purse';
import { wornGearSchema } from '../../features/inventory/worn-gear';
import {
  defineFields,
  group,
  sharing,
  stored,
  storedList,
  type BoundField,
  type Read,
  type ValuesOf,
} from '../../forms/define';
import { capitalised, choice, eachOf, int, text, toggle } from '../../forms/specs';
import type { Creature } from '../../model/creature';
import { COMMON_SHEET } from '../../rules/common-sheet';
import type { StepContext } from '../../rules/context';
import { aliasesOf, ATTRIBUTE_NAMES, ATTRIBUTES, shortNameOf } from './attributes';
import { COINS } from './coins';
import { KIT_CHOICES } from './difficulty';
import { ARMOR_KEYS, armorLabel, ARMORS, STATURES, WEAPON_GROUPS } from './equipment';
import { COMBAT_SKILLS, HIGHEST_RANK, SKILLS } from './skills';

export const APPRAISAL_AREAS = { gems: 'Gems and jewelry', artifacts: 'Artifacts', crafted: 'Crafted items' };
export const SUBCLASSES = { commoner: 'Commoner', aristocrat: 'Aristocrat' };

/** The levels of "growing up", which are spent in a subclass. */
export const SUBCLASS_LEVELS = 4;
export const HIGHEST_LEVEL = 99;
export const MOST_XP = 9_999_999;

/** The headings of the form, in order. All but the first two are folded away. */
const HEADINGS = {
  combat: { group: 'Combat' },
  arms: { group: 'Arms' },
  attributes: { group: 'Attributes', rare: true },
  modifiers: { group: 'Attribute modifiers', rare: true },
  skills: { group: 'Skills', rare: true },
  reach: { group: 'Speed, range and other armor', rare: true },
  kits: { group: 'Kits, crafts and languages', rare: true },
  career: { group: 'Level and guild', rare: true },
  purse: { group: 'Purse', rare: true },
};

const LIST = { blank: 'parted by commas', wide: true };

/** These fields are options of Quick play and of joining a guild too. */
export const SUBCLASS_SKILLS = text('The subclass’s skills', 400, LIST);
export const GUILD = text('Guild', 40, { key: 'guild', blank: 'none' });
export const GUILD_SKILLS = text('The guild’s skills', 400, { ...LIST, key: 'guild-skills' });
export const GUILD_ONLY = text('Skills of this guild alone', 400, { ...LIST, key: 'guild-only' });
export const LANGUAGES = text('Languages', 400, LIST);
export const CRAFTS = text('Crafts', 400, LIST);
export const SCORES = eachOf(ATTRIBUTES, (attribute) =>
  int(ATTRIBUTE_NAMES[attribute], 1, 999, {
    aliases: aliasesOf(attribute),
    help: 'A new sheet has 12, an even share of the points of quick play.',
  }),
);

const GUILD_SPECS = {
  name: { ...GUILD, ...HEADINGS.career, default: '' },
  /** The character's first level in the guild. */
  from: stored(z.int(), SUBCLASS_LEVELS + 1),
  skills: { ...GUILD_SKILLS, ...HEADINGS.career, default: '' },
  /** Skills that cannot be raised once the character has left. */
  exclusive: { ...GUILD_ONLY, ...HEADINGS.career, default: '' },
};
export type Guild = ValuesOf<typeof GUILD_SPECS>;

const RANKS = Object.fromEntries(
  SKILLS.map(({ key, name }) => [
    key,
    int(key === 'attack' ? 'Weapon skill' : name, 0, HIGHEST_RANK, {
      ...(COMBAT_SKILLS.includes(key) ? HEADINGS.combat : HEADINGS.skills),
      key,
      blank: 'not set',
      help: 'The whole figure, with any attribute bonus. In quick play an empty one follows the level.',
    }),
  ]),
);

const MODIFIERS = eachOf(ATTRIBUTES, (attribute) =>
  int(attribute === 'ag' ? 'Agility modifier' : `${shortNameOf(attribute)} ±`, -99, 99, {
    ...(attribute === 'ag' ? HEADINGS.combat : HEADINGS.modifiers),
    key: `${attribute}-mod`,
    default: 0,
    help: 'From the book’s table of modifiers, which Retcon does not have.',
  }),
);

const ARMOR_CHOICES = ARMOR_KEYS.map((value) => ({
  value,
  label: armorLabel(value),
  aliases: [String(ARMORS[value].rating)],
}));

export const SHEET = defineFields({
  /** Only the ranks that were typed or trained. */
  ranks: { ...group(RANKS), schema: z.record(z.string(), z.int()) },
  modifiers: group(MODIFIERS),
  scores: group({
    ...eachOf(ATTRIBUTES, (attribute) => ({ ...SCORES[attribute], ...HEADINGS.attributes, default: 12 })),
    health: { ...SCORES.health, ...HEADINGS.combat, label: 'Health (core)', default: 12 },
  }),
  ...sharing(HEADINGS.combat, {
    initiativeBonus: int('Initiative bonus', -99, 99, { key: 'init-bonus', default: 0 }),
    damageValue: int('Damage value', 0, 999, { key: 'dv', default: 1 }),
  }),
  ...sharing(HEADINGS.arms, {
    armor: choice('Armor', ARMOR_CHOICES, { default: 'none', aliases: ['armour'] }),
    stature: choice('Size category', capitalised(STATURES), { default: 'medium' }),
    weapon: text('Weapon', 40, { default: '', blank: 'unnamed' }),
    group: choice('Weapon group', WEAPON_GROUPS, { default: 'small' }),
  }),
  ...sharing(HEADINGS.reach, {
    speed: int('Speed in tiles', 0, 99, { unit: 'tiles', default: '', blank: 'house default' }),
    range: int('Range in tiles', 1, 999, { default: '', blank: 'by its group' }),
    otherArmor: int('Shield or hide', 0, 99, { default: 0 }),
  }),
  ...sharing(HEADINGS.kits, {
    appraisalKit: choice('Appraisal kit', KIT_CHOICES, { default: 'none' }),
    appraisalArea: choice('Primary area', APPRAISAL_AREAS, { default: 'gems' }),
    craftingKit: choice('Crafting kit', KIT_CHOICES, { default: 'none' }),
    crafts: { ...CRAFTS, default: '' },
    languages: { ...LANGUAGES, default: '' },
  }),
  ...sharing(HEADINGS.career, {
    /** The level and the experience are both floors: each is raised to match the other. */
    level: { ...int('Level, at least', 1, HIGHEST_LEVEL, { default: 1 }), schema: z.int().min(1) },
    xp: int('Experience', 0, MOST_XP, { default: 0 }),
    points: int('Skill points to spend', 0, 99_999, { default: 0 }),
    pointsPerLevel: int('Points a level, to level 4', 0, 99, { default: 6 }),
    subclass: choice('Subclass', SUBCLASSES, { default: 'commoner' }),
    subclassSkills: { ...SUBCLASS_SKILLS, default: '' },
  }),
  /** The latest guild that the character has joined. Its name is empty until then. */
  guild: group(GUILD_SPECS),
  formerGuilds: storedList(defineFields(GUILD_SPECS).schema),
  quickPlay: toggle('Quick play', { ...HEADINGS.career, default: false }),
  purse: group(
    eachOf(COINS, (coin) => int(upperFirst(coin), 0, MOST_COINS, { ...HEADINGS.purse, default: 0 })),
  ),
  ...COMMON_SHEET,
  gear: { schema: wornGearSchema },
});
export type Sheet = Read<typeof SHEET>;
export type Character = Creature<Sheet>;

/** The form goes by heading and not by where a value is stored. Under each heading, the wide fields come last. */
export const SHEET_FORM: readonly BoundField<Sheet>[] = sortBy(SHEET, [
  (field) => Object.values(HEADINGS).findIndex((heading) => heading.group === field.group) + 1 || Infinity,
  ({ wide }) => (wide ? 1 : 0),
]);

export function changeSheet(ctx: StepContext<Sheet>, { id }: Character, changes: Partial<Sheet>): void {
  const sheet = { ...ctx.creature(id).sheet, ...changes };
  ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet } });
}
