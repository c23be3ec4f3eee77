/** The parts of a stat block that only a character has: level, race and non-combat stats. */

import { upperFirst } from 'es-toolkit';
import type { Creature } from '../../../model/creature';
import { sumText, totalOf } from '../../../rules/breakdown';
import type { SheetSection } from '../../../rules/system/presentation';
import { formatNumber, signed } from '../../../util/text';
import { initiativeBonuses, modifiersOf, skillBonuses } from '../modifiers';
import type { Sheet } from '../sheet';
import { abilitiesEarned, skillName, skillOf } from '../skills';
import { statOf } from '../stats';
import { NON_COMBAT_STATS, POINTS_PER_ABILITY, type NonCombatStat } from '../terms';
import { nonCombatDue } from './levels';

/** A figure, or none where it has no value to show. */
const figureIf = (
  label: string,
  value: string | 0 | false | undefined,
  why: string,
): SheetSection['figures'] => (value ? [{ label, value, why }] : []);

export function describeCharacter(creature: Creature<Sheet>): SheetSection[] {
  const { sheet } = creature;
  const { level, race, hpBonus } = sheet;
  const initiative = initiativeBonuses(creature);
  const due = level || abilitiesEarned(sheet) > 0 ? nonCombatDue(sheet) : 0;
  const hasInitiative = totalOf(initiative) !== statOf(sheet, 'cunning');
  const figures = [
    figureIf(
      'Level',
      level && formatNumber(level),
      'Levels bring abilities. Gear brings accuracy, damage and defence.',
    ),
    figureIf('Race', race, 'With its templates. What they add is already in the numbers.'),
    figureIf('HP from race', hpBonus && signed(hpBonus), 'Added to 15 + 3 for each point of Constitution.'),
    figureIf('Initiative', hasInitiative && signed(totalOf(initiative)), sumText('d6', initiative)),
    figureIf(
      'Abilities due',
      due > 0 && formatNumber(due),
      `Non-combat abilities: two to begin with, and one for every ${POINTS_PER_ABILITY} points awarded.`,
    ),
  ].flat();
  const badge = { text: 'A non-combat ability is due', colour: 'yellow' } as const;
  return figures.length > 0 ? [{ title: 'Character', figures, ...(due > 0 && { badge }) }] : [];
}

const USES: Record<NonCombatStat, string> = {
  interpersonality: 'Winning people over, and what a lie or a bluff must beat.',
  trickery: 'Lies, bluffs, threats, pockets and locks.',
  survival: 'Scavenging, hunting and finding the way in the wild.',
  education: 'Recalling, babbling and finding the way.',
};

export function describeNonCombat(creature: Creature<Sheet>): SheetSection[] {
  const { sheet } = creature;
  const { profession, professionRank, awarded } = sheet;
  const sections: SheetSection[] = [
    {
      title: 'Outside combat',
      figures: NON_COMBAT_STATS.some((stat) => sheet[stat] || modifiersOf(creature, stat).length > 0)
        ? NON_COMBAT_STATS.map((stat) => ({
            label: upperFirst(stat),
            value: formatNumber(totalOf(skillBonuses(creature, stat))),
            why: `${sumText(`${formatNumber(skillOf(sheet, stat))} on the sheet`, modifiersOf(creature, stat))}. ${USES[stat]}`,
          }))
        : [],
    },
    {
      title: 'Experience',
      figures: [
        figureIf(
          skillName(sheet, 'professionRank'),
          (profession || professionRank) && formatNumber(skillOf(sheet, 'professionRank')),
          'The rank in this profession, added to 3d6 − 8.',
        ),
        figureIf(
          'Points awarded',
          awarded && formatNumber(awarded),
          `Every ${POINTS_PER_ABILITY} since creation earn a non-combat ability: ${abilitiesEarned(sheet)} so far.`,
        ),
      ].flat(),
    },
  ];
  return sections.filter(({ figures }) => figures.length > 0);
}
