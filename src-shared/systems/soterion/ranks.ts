import { findChoice } from '../../forms/fields';
import type { RawFields, Values } from '../../forms/values';
import { houseNumber } from '../../rules/system/house-rules';
import { normalized } from '../../util/text';
import { ATTRIBUTE_CHOICES, type Attribute } from './attributes';
import { guildsOf, levelOf } from './career';
import { GENERAL_SKILLS, houseText, THIRD_ATTACK_LAG } from './house';
import { SUBCLASS_LEVELS, type Sheet } from './sheet';
import { isListed, skillOf, SKILLS, type Skill } from './skills';

const SECOND_ATTACK_LAG = 2;

const ownKey = (name: string = ''): string => `own ${normalized(name)}`;

export const ownSkill = ({ name = '', attribute = '' }: RawFields): Skill => ({
  key: ownKey(name),
  name,
  attribute: findChoice(ATTRIBUTE_CHOICES, attribute)?.value as Attribute | undefined,
});

export const skillsOf = ({ ownSkills }: Sheet): Skill[] => [...SKILLS, ...ownSkills.map(ownSkill)];

function givenRank({ ranks, ownSkills }: Sheet, { key }: Skill): number | undefined {
  const raw = ownSkills.find(({ name }) => ownKey(name) === key)?.rank;
  return raw === undefined ? ranks[key] : Number(raw);
}

export const withRank = ({ ranks, ownSkills }: Sheet, skill: Skill, rank: number): Partial<Sheet> =>
  SKILLS.some(({ key }) => key === skill.key)
    ? { ranks: { ...ranks, [skill.key]: rank } }
    : {
        ownSkills: ownSkills.map((own) =>
          ownKey(own.name) === skill.key ? { ...own, rank: String(rank) } : own,
        ),
      };

/** A general skill, or one of the present guild or, before any guild, of the subclass. */
export function isClassSkill(sheet: Sheet, skill: Skill, house: Values): boolean {
  const guild = guildsOf(sheet, house).at(-1);
  const lists = guild ? [guild.skills, guild.exclusive] : [sheet.subclassSkills];
  return [houseText(house, GENERAL_SKILLS), ...lists].some((list) => isListed(skill, list));
}

/** The highest rank that a skill's primary skill allows it. */
export function ceilingOf(sheet: Sheet, { key }: Skill, house: Values): number {
  if (key === 'second') return Math.max(0, rankOf(sheet, skillOf('attack'), house) - SECOND_ATTACK_LAG);
  if (key !== 'third') return Infinity;
  return Math.max(0, rankOf(sheet, skillOf('second'), house) - houseNumber(house, THIRD_ATTACK_LAG));
}

function quickPlayRank(sheet: Sheet, skill: Skill, house: Values): number {
  const level = levelOf(sheet, house);
  const keepsGrowing = guildsOf(sheet, house).length > 0 || isListed(skill, houseText(house, GENERAL_SKILLS));
  if (keepsGrowing && isClassSkill(sheet, skill, house)) return level;
  return isListed(skill, sheet.subclassSkills) ? Math.min(level, SUBCLASS_LEVELS) : 0;
}

export function rankOf(sheet: Sheet, skill: Skill, house: Values): number {
  const rank = givenRank(sheet, skill) ?? (sheet.quickPlay ? quickPlayRank(sheet, skill, house) : 0);
  return Math.min(rank, ceilingOf(sheet, skill, house));
}

/** A rank that the DM typed grants the skill even where its primary skill holds it down to 0. */
export const knows = (sheet: Sheet, skill: Skill, house: Values): boolean =>
  (givenRank(sheet, skill) ?? rankOf(sheet, skill, house)) > 0;

/** How many languages, or crafts, quick play allows. */
export const mostOfAKind = ({ modifiers }: Sheet): number => Math.max(1, modifiers.kng);
