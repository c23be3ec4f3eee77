/** Non-combat stats and professional skills, as a sheet holds them. */

import { upperFirst } from 'es-toolkit';
import type { Sheet } from './sheet';
import { NON_COMBAT_STATS, POINTS_PER_ABILITY, type NonCombatStat } from './terms';

/** A non-combat stat, or the rank in a profession. */
export type Skill = NonCombatStat | 'professionRank';

/** The words that the DM types for the skills. */
export const SKILL_WORDS = [...NON_COMBAT_STATS, 'profession'] as const;
export type SkillWord = (typeof SKILL_WORDS)[number];

export const skillCalled = (word: SkillWord): Skill => (word === 'profession' ? 'professionRank' : word);

export const isSkillWord = (word?: string): word is SkillWord => SKILL_WORDS.some((each) => each === word);

export const skillOf = (sheet: Sheet, skill: Skill): number => sheet[skill] ?? 0;

export const skillName = (sheet: Sheet, skill: Skill): string =>
  skill === 'professionRank' ? sheet.profession || 'Profession' : upperFirst(skill);

/** The non-combat abilities that awards have earned, beyond the two that a character starts with. */
export const abilitiesEarned = ({ awarded = 0 }: Sheet): number => Math.floor(awarded / POINTS_PER_ABILITY);
