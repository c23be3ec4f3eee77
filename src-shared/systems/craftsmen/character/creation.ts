/** The pages of character creation, which warn where the book's guidelines are set aside. */

import { kebabCase, sumBy, upperFirst } from 'es-toolkit';
import type { Read } from '../../../forms/define';
import { fieldNamed, type FormField } from '../../../forms/fields';
import type { BuildPath, Page, ReadPlan } from '../../../rules/system/builder';
import { counted, formatNumber, signed } from '../../../util/text';
import type { Sheet } from '../sheet';
import type { Skill } from '../skills';
import { COMBAT_STATS, NON_COMBAT_STATS, STAT_PARTS } from '../terms';
import { weaponName } from '../weapons';
import { addedBy, HUMAN_POINTS, type Change } from './ancestry';
import { againstTheAwards, againstTheTable, COMBAT, FEATURES, levelOf, NON_COMBAT } from './levels';
import { ancestryOf, characterFrom, CHOICES, picked, PICKS } from './making';

const PRIMARY = { least: 5, most: 7 };

const warnings = (...all: (string | false)[]): string[] => all.filter((warning) => warning !== false);

type Stat = (typeof COMBAT_STATS)[number] | Skill;

const fieldFor = (name: keyof Read<typeof CHOICES>): FormField => fieldNamed(CHOICES, kebabCase(name));

function spentOn(plan: ReadPlan, stats: readonly Stat[]): number {
  const choices = CHOICES.from(plan.choices);
  return sumBy(stats, (stat) => choices[stat]);
}

/** Stat distribution: the points spent on these stats, against those that the race gives. */
function spread(
  plan: ReadPlan,
  stats: readonly Stat[],
  budget: Change,
  noun: string,
): Omit<Page, 'title' | 'help'> {
  const ancestry = ancestryOf(plan);
  const have = spentOn(plan, stats);
  const of = HUMAN_POINTS + addedBy(ancestry, budget);
  const totalOf = (stat: Stat): string => {
    const added = stat === 'professionRank' ? 0 : addedBy(ancestry, stat);
    return added === 0 ? '' : `${signed(added)} by race makes ${formatNumber(spentOn(plan, [stat]) + added)}`;
  };
  return {
    fields: stats.map((stat) => ({ ...fieldFor(stat), total: totalOf(stat) })),
    picks: [],
    counts: [{ label: 'Points spent', have, of }],
    warnings: warnings(
      have !== of && `${counted(Math.abs(of - have), noun)} ${have < of ? 'still to spend' : 'too many'}.`,
    ),
  };
}

function gearWarnings(sheet: Sheet, plan: ReadPlan): string[] {
  const { weapon, offHand, shield, brawler } = sheet;
  const isArmed = picked(plan, PICKS.weapon).length > 0;
  const parts = STAT_PARTS[weapon.scaling];
  const primary = spentOn(plan, parts);
  const usualLevel = Math.floor(levelOf(sheet) / 2);
  return warnings(
    picked(plan, PICKS.armour).length === 0 && 'No armor is chosen, which counts as cloth.',
    !isArmed && !brawler && 'No weapon is chosen.',
    weapon.hands === 'two-handed' &&
      (shield || offHand !== null) &&
      `The ${weaponName(weapon)} takes both hands.`,
    weapon.hands === 'off-handed' && `The ${weaponName(weapon)} is for the off hand.`,
    offHand !== null && shield && 'The off hand cannot hold both a weapon and a shield.',
    (offHand?.hands === 'main-handed' || offHand?.hands === 'two-handed') &&
      `The ${weaponName(offHand)} is not for the off hand.`,
    isArmed &&
      parts.length > 0 &&
      (primary < PRIMARY.least || primary > PRIMARY.most) &&
      `The ${weaponName(weapon)} scales with ${upperFirst(weapon.scaling)}, which has ${counted(primary, 'point')}. The rulebook suggests ${PRIMARY.least} to ${PRIMARY.most}.`,
    (sheet.armorLevel !== usualLevel || (isArmed && weapon.level !== usualLevel)) &&
      `Gear at level ${levelOf(sheet)} is usually of item level ${usualLevel}.`,
    weapon.heirloom &&
      Boolean(weapon.effect) &&
      'An heirloom has no properties of its own. Make them the level 1 passive.',
  );
}

function pages(blank: Sheet, plan: ReadPlan): Page[] {
  const sheet = characterFrom(blank, plan);
  const skills = spread(plan, [...NON_COMBAT_STATS, 'professionRank'], 'skillPoints', 'non-combat point');
  const plain = { fields: [], picks: [], counts: [], warnings: [] };
  return [
    {
      ...plain,
      title: 'Race and level',
      help: 'A race sets the points to spend and the starting stats. Templates stack on it.',
      fields: [fieldFor('level')],
      picks: [PICKS.race, PICKS.templates],
    },
    {
      title: 'Combat stats',
      help: `The rulebook suggests ${PRIMARY.least} to ${PRIMARY.most} points in what the character attacks with, and the rest in Constitution.`,
      ...spread(plan, COMBAT_STATS, 'combatPoints', 'combat point'),
    },
    {
      title: 'Non-combat stats',
      help: 'A profession is optional, and its rank comes from the same points.',
      ...skills,
      fields: [...skills.fields, fieldFor('profession')],
      warnings: warnings(
        ...skills.warnings,
        Boolean(sheet.professionRank) && !sheet.profession && 'The profession has a rank and no name.',
      ),
    },
    {
      ...plain,
      title: 'Equipment',
      help: 'A set of armor and a weapon. An heirloom is kept for life, and its powers are the level 1 passive.',
      fields: (['itemLevel', 'heirloom', 'shield', 'brawler'] as const).map(fieldFor),
      picks: [PICKS.armour, PICKS.weapon, PICKS.offHand],
      warnings: gearWarnings(sheet, plan),
    },
    {
      ...plain,
      title: FEATURES.label,
      help: 'Optional, and usually passive: whatever makes an unusual way of fighting work. They do not count against the level table.',
      picks: [FEATURES],
    },
    {
      ...plain,
      title: COMBAT.label,
      help: 'The level table is a guideline: one type can be swapped for another.',
      picks: [COMBAT],
      ...againstTheTable(levelOf(sheet), sheet.abilities),
    },
    {
      ...plain,
      title: NON_COMBAT.label,
      help: 'Two to begin with, and one more for every 3 non-combat points awarded later.',
      picks: [NON_COMBAT],
      ...againstTheAwards(sheet),
    },
  ];
}

export const CREATION: BuildPath<Sheet> = {
  example: 'str=6 con=4 survival=6 education=4 armor=Leather weapon=Greataxe abilities=Lunge',
  fields: CHOICES,
  picks: [...Object.values(PICKS), FEATURES, COMBAT, NON_COMBAT],
  pages,
  follow: characterFrom,
};
