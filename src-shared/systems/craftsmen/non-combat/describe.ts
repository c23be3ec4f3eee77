import { upperFirst } from 'es-toolkit';
import type { Creature } from '../../../model/creature';
import { sumText, totalOf } from '../../../rules/breakdown';
import type { SheetSection } from '../../../rules/system/presentation';
import { formatNumber } from '../../../util/text';
import { modifiersOf, skillBonuses } from '../modifiers';
import type { Sheet } from '../sheet';
import {
  abilitiesEarned,
  LEISURE_STATS,
  POINTS_PER_ABILITY,
  skillName,
  skillOf,
  type LeisureStat,
} from '../skills';

const USES: Record<LeisureStat, string> = {
  interpersonality: 'Winning people over, and what a lie or a bluff must beat.',
  trickery: 'Lies, bluffs, threats, pockets and locks.',
  survival: 'Scavenging, hunting and finding the way in the wild.',
  education: 'Recalling, babbling and finding the way.',
};

export function describeLeisure(creature: Creature<Sheet>): SheetSection[] {
  const { sheet } = creature;
  const { profession, professionRank, awarded } = sheet;
  const sections: SheetSection[] = [
    {
      title: 'Outside combat',
      figures: LEISURE_STATS.some((stat) => sheet[stat] || modifiersOf(creature, stat).length > 0)
        ? LEISURE_STATS.map((stat) => ({
            label: upperFirst(stat),
            value: formatNumber(totalOf(skillBonuses(creature, stat))),
            why: `${sumText(`${formatNumber(skillOf(sheet, stat))} on the sheet`, modifiersOf(creature, stat))}. ${USES[stat]}`,
          }))
        : [],
    },
    {
      title: 'Experience',
      figures: [
        ...(profession || professionRank
          ? [
              {
                label: skillName(sheet, 'professionRank'),
                value: formatNumber(skillOf(sheet, 'professionRank')),
                why: 'The rank in this profession, added to 3d6 − 8.',
              },
            ]
          : []),
        ...(awarded
          ? [
              {
                label: 'Points awarded',
                value: formatNumber(awarded),
                why: `Every ${POINTS_PER_ABILITY} since creation earn a non-combat ability: ${abilitiesEarned(sheet)} so far.`,
              },
            ]
          : []),
      ],
    },
  ];
  return sections.filter(({ figures }) => figures.length > 0);
}
