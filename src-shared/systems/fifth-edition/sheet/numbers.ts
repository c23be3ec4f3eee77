/** What follows from a sheet alone, before any condition or modifier counts. */

import type { Creature } from '../../../model/creature';
import { SIZES, TILES_ACROSS, type Size } from '../words/kinds';
import { CHALLENGES, modifierOf, proficiencyAt, SKILL_SCORES, type Score, type Skill } from '../words/scores';
import type { Sheet } from './sheet';
import type { Training } from './training';

export const challengeOf = ({ cr }: Sheet): (typeof CHALLENGES)[number] | undefined =>
  cr === undefined ? undefined : CHALLENGES.find(({ text }) => text === cr);

/** A monster counts its challenge rating. */
export const levelOf = (sheet: Sheet): number => sheet.level ?? challengeOf(sheet)?.rating ?? 1;

export const proficiencyOf = (sheet: Sheet): number => sheet.proficiency ?? proficiencyAt(levelOf(sheet));

export const scoreBonus = (sheet: Sheet, score: Score): number => modifierOf(sheet[score]);

function trained(sheet: Sheet, score: Score, how: Training[string] | undefined): number {
  if (typeof how === 'number') return how;
  return scoreBonus(sheet, score) + (how ? proficiencyOf(sheet) * (how === 'expertise' ? 2 : 1) : 0);
}

export const saveBonus = (sheet: Sheet, score: Score): number => trained(sheet, score, sheet.saves?.[score]);

export const skillBonus = (sheet: Sheet, skill: Skill): number =>
  trained(sheet, SKILL_SCORES[skill], sheet.skills?.[skill]);

export const castingBonus = (sheet: Sheet): number => (sheet.casting ? scoreBonus(sheet, sheet.casting) : 0);

export const spellDcOf = (sheet: Sheet): number =>
  sheet.spellDc ?? 8 + proficiencyOf(sheet) + castingBonus(sheet);

export const spellAttackOf = (sheet: Sheet): number =>
  sheet.spellAttack ?? proficiencyOf(sheet) + castingBonus(sheet);

export const sizeOf = ({ sheet, size }: Creature<Sheet>): Size =>
  sheet.category ?? SIZES.findLast((each) => TILES_ACROSS[each] <= size) ?? 'medium';
