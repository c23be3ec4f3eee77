/** Non-combat stats and professional skills, as a sheet holds them. */

import { upperFirst } from 'es-toolkit';
import type { Sheet } from './sheet';
import { POINTS_PER_ABILITY, type NonCombatStat, type SkillWord } from './terms';

/** A non-combat stat, or the rank in a profession. */
export type Skill = NonCombatStat | 'professionRank';

export const skillCalled = (word: SkillWord): Skill => (word === 'profession' ? 'professionRank' : word);

export const skillOf = (sheet: Sheet, skill: Skill): number => sheet[skill] ?? 0;

export const skillName = (sheet: Sheet, skill: Skill): string =>
  skill === 'professionRank' ? sheet.profession || 'Profession' : upperFirst(skill);

/** The non-combat abilities that awards have earned, beyond the two that a character starts with. */
export const abilitiesEarned = ({ awarded = 0 }: Sheet): number => Math.floor(awarded / POINTS_PER_ABILITY);
