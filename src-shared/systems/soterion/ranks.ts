import type { Values } from '../../forms/values';
import { abilitiesOn } from '../../rules/repertoire';
import { houseValue } from '../../rules/system/house-rules';
import { guildsOf, levelOf } from './experience';
import { HOUSE } from './house';
import { isSkill, skillIn } from './own-skill-settings';
import { SUBCLASS_LEVELS, type Sheet } from './sheet';
import { isListed, skillOf, SKILLS, type Skill } from './skills';

const SECOND_ATTACK_LAG = 2;

const ownSkillsOf = (sheet: Sheet): ReturnType<typeof skillIn>[] =>
  abilitiesOn(sheet).filter(isSkill).map(skillIn);

export const skillsOf = (sheet: Sheet): Skill[] => [...SKILLS, ...ownSkillsOf(sheet)];

const givenRank = (sheet: Sheet, { key }: Skill): number | undefined =>
  sheet.ranks[key] ?? ownSkillsOf(sheet).find((own) => own.key === key)?.rank;

export const withRank = (sheet: Sheet, { key }: Skill, rank: number): Partial<Sheet> =>
  SKILLS.some((skill) => skill.key === key)
    ? { ranks: { ...sheet.ranks, [key]: rank } }
    : {
        abilities: abilitiesOn(sheet).map((ability) =>
          skillIn(ability).key === key ? { ...ability, own: { ...ability.own, rank } } : ability,
        ),
      };

/** A class skill is a general skill, or a skill of the present guild or, before any guild, of the subclass. */
export function isClassSkill(sheet: Sheet, skill: Skill, house: Values): boolean {
  const guild = guildsOf(sheet, house).at(-1);
  const lists = guild ? [guild.skills, guild.exclusive] : [sheet.subclassSkills];
  return [houseValue(house, HOUSE.generalSkills), ...lists].some((list) => isListed(skill, list));
}

/** The highest rank that a skill's primary skill allows it. */
export function ceilingOf(sheet: Sheet, { key }: Skill, house: Values): number {
  if (key === 'second') return Math.max(0, rankOf(sheet, skillOf('attack'), house) - SECOND_ATTACK_LAG);
  if (key !== 'third') return Infinity;
  return Math.max(0, rankOf(sheet, skillOf('second'), house) - houseValue(house, HOUSE.thirdAttackLag));
}

function quickPlayRank(sheet: Sheet, skill: Skill, house: Values): number {
  const level = levelOf(sheet, house);
  const keepsGrowing =
    guildsOf(sheet, house).length > 0 || isListed(skill, houseValue(house, HOUSE.generalSkills));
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
