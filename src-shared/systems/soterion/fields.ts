import { upperFirst } from 'es-toolkit';
import { MOST_COINS } from '../../features/inventory/purse';
import type { BoundField } from '../../forms/define';
import { choicesOf, tucked, type FormField } from '../../forms/fields';
import type { Value } from '../../forms/values';
import { property } from '../../rules/system/sheet-fields';
import { aliasesOf, ATTRIBUTE_NAMES, ATTRIBUTES, shortNameOf, type Attribute } from './attributes';
import { COINS, type Coin } from './coins';
import { KIT_CHOICES } from './difficulty';
import { ARMOR_KEYS, ARMORS, STATURES, WEAPON_GROUPS } from './equipment';
import { APPRAISAL_AREAS, HIGHEST_LEVEL, MOST_XP, SUBCLASSES, type Sheet } from './sheet';
import { COMBAT_SKILLS, SKILLS, type Skill } from './skills';

export const HIGHEST_RANK = 999;

export const numberField = (
  key: string,
  label: string,
  min: number,
  max: number,
  blank?: string,
): FormField => ({
  key,
  label,
  kind: 'number',
  min,
  max,
  ...(blank !== undefined && { blank }),
});

const listField = (key: string, label: string, blank: string = 'parted by commas'): FormField => ({
  key,
  label,
  kind: 'text',
  longest: 400,
  blank,
  wide: true,
});

export const scoreField = (attribute: Attribute): FormField => ({
  ...numberField(attribute, ATTRIBUTE_NAMES[attribute], 1, 999),
  aliases: aliasesOf(attribute),
  help: 'A new sheet has 12, an even share of the points of quick play.',
});

export const coinField = (coin: Coin): FormField => numberField(coin, upperFirst(coin), 0, MOST_COINS);

export const SUBCLASS: FormField = {
  key: 'subclass',
  label: 'Subclass',
  kind: 'choice',
  choices: choicesOf(SUBCLASSES),
};
export const SUBCLASS_SKILLS = listField('subclass-skills', 'The subclass’s skills');
export const GUILD: FormField = { key: 'guild', label: 'Guild', kind: 'text', longest: 40, blank: 'none' };
export const GUILD_SKILLS = listField('guild-skills', 'The guild’s skills');
export const GUILD_ONLY = listField('guild-only', 'Skills of this guild alone');
export const LANGUAGES = listField('languages', 'Languages');
export const CRAFTS = listField('crafts', 'Crafts');

function entry<Part extends 'scores' | 'modifiers' | 'purse' | 'guild'>(
  part: Part,
  name: keyof Sheet[Part],
  group: string,
  field: FormField,
): BoundField<Sheet> {
  return {
    ...field,
    group,
    get: (sheet) => sheet[part][name] as Value,
    set: (sheet, value) => ({ ...sheet, [part]: { ...sheet[part], [name]: value } }),
  };
}

const modifier = (attribute: Attribute, group: string, label: string): BoundField<Sheet> =>
  entry('modifiers', attribute, group, {
    ...numberField(`${attribute}-mod`, label, -99, 99),
    help: 'From the book’s table of modifiers, which Retcon does not have.',
  });

const rank = ({ key, name }: Skill, group: string): BoundField<Sheet> => ({
  ...numberField(key, key === 'attack' ? 'Weapon skill' : name, 0, HIGHEST_RANK, 'not set'),
  help: 'The whole figure, with any attribute bonus. In quick play an empty one follows the level.',
  group,
  get: ({ ranks }) => ranks[key] ?? '',
  set(sheet, value) {
    const others = Object.entries(sheet.ranks).filter(([other]) => other !== key);
    return { ...sheet, ranks: Object.fromEntries(value === '' ? others : [...others, [key, Number(value)]]) };
  },
});

const COMBAT: BoundField<Sheet>[] = [
  ...SKILLS.filter(({ key }) => COMBAT_SKILLS.includes(key)).map((skill) => rank(skill, 'Combat')),
  modifier('ag', 'Combat', 'Agility modifier'),
  entry('scores', 'health', 'Combat', { ...scoreField('health'), label: 'Health (core)' }),
  property('initiativeBonus', 'Combat', numberField('init-bonus', 'Initiative bonus', -99, 99)),
  property('damageValue', 'Combat', numberField('dv', 'Damage value', 0, 999)),
];

const ARMS: BoundField<Sheet>[] = [
  property('armor', 'Arms', {
    key: 'armor',
    aliases: ['armour'],
    label: 'Armor',
    kind: 'choice',
    choices: ARMOR_KEYS.map((value) => {
      const { name, rating } = ARMORS[value];
      return { value, label: `${name} (${rating})`, aliases: [String(rating)] };
    }),
  }),
  property('stature', 'Arms', {
    key: 'stature',
    label: 'Size category',
    kind: 'choice',
    choices: STATURES.map((value) => ({ value, label: upperFirst(value) })),
  }),
  property('weapon', 'Arms', { key: 'weapon', label: 'Weapon', kind: 'text', longest: 40, blank: 'unnamed' }),
  property('group', 'Arms', {
    key: 'group',
    label: 'Weapon group',
    kind: 'choice',
    choices: choicesOf(WEAPON_GROUPS),
  }),
];

const REACH = 'Speed, range and other armor';
const KIT = 'Kits, crafts and languages';
const CAREER = 'Level and guild';

const FOLDED_AWAY: BoundField<Sheet>[] = [
  ...ATTRIBUTES.filter((attribute) => attribute !== 'health').map((attribute) =>
    entry('scores', attribute, 'Attributes', scoreField(attribute)),
  ),
  ...ATTRIBUTES.filter((attribute) => attribute !== 'ag').map((attribute) =>
    modifier(attribute, 'Attribute modifiers', `${shortNameOf(attribute)} ±`),
  ),
  ...SKILLS.filter(({ key }) => !COMBAT_SKILLS.includes(key)).map((skill) => rank(skill, 'Skills')),

  property('speed', REACH, numberField('speed', 'Speed in tiles', 0, 99, 'house default')),
  property('range', REACH, numberField('range', 'Range in tiles', 1, 999, 'by its group')),
  property('otherArmor', REACH, numberField('other-armor', 'Shield or hide', 0, 99)),

  property('appraisalKit', KIT, {
    key: 'appraisal-kit',
    label: 'Appraisal kit',
    kind: 'choice',
    choices: KIT_CHOICES,
  }),
  property('appraisalArea', KIT, {
    key: 'appraisal-area',
    label: 'Primary area',
    kind: 'choice',
    choices: choicesOf(APPRAISAL_AREAS),
  }),
  property('craftingKit', KIT, {
    key: 'crafting-kit',
    label: 'Crafting kit',
    kind: 'choice',
    choices: KIT_CHOICES,
  }),
  property('crafts', KIT, CRAFTS),
  property('languages', KIT, LANGUAGES),

  property('level', CAREER, numberField('level', 'Level, at least', 1, HIGHEST_LEVEL)),
  property('xp', CAREER, numberField('xp', 'Experience', 0, MOST_XP)),
  property('points', CAREER, numberField('points', 'Skill points to spend', 0, 99_999)),
  property('pointsPerLevel', CAREER, numberField('points-per-level', 'Points a level, to level 4', 0, 99)),
  property('subclass', CAREER, SUBCLASS),
  entry('guild', 'name', CAREER, GUILD),
  property('quickPlay', CAREER, { key: 'quick-play', label: 'Quick play', kind: 'toggle' }),
  property('subclassSkills', CAREER, SUBCLASS_SKILLS),
  entry('guild', 'skills', CAREER, GUILD_SKILLS),
  entry('guild', 'exclusive', CAREER, GUILD_ONLY),

  ...COINS.map((coin) => entry('purse', coin, 'Purse', coinField(coin))),
];

export const SHEET_FIELDS: readonly BoundField<Sheet>[] = [...COMBAT, ...ARMS, ...tucked(FOLDED_AWAY)];
