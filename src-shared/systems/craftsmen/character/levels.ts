/** The level table: how many abilities of each type a level brings. Class features do not count against it. */

import { ABILITY_TYPE, abilityIn } from '../../../features/roster/ability-type';
import type { Activity } from '../../../model/activity';
import type { DesignPick, Page } from '../../../rules/system/builder';
import { counted } from '../../../util/text';
import { isNonCombat, settingsOf } from '../ability/settings';
import type { Sheet } from '../sheet';
import { abilitiesEarned } from '../skills';

const COLUMNS = ['Passives', 'At-wills', 'Encounters', 'Dailies'];

/** A row for each level from 1. */
const ABILITIES_BY_LEVEL = [
  [1, 2, 0, 0],
  [1, 3, 1, 0],
  [1, 3, 1, 1],
  [2, 4, 1, 1],
  [2, 4, 2, 1],
  [2, 4, 2, 2],
  [3, 4, 2, 2],
  [3, 4, 3, 2],
  [3, 5, 3, 2],
  [4, 5, 3, 2],
];

export const LAST_TABLED_LEVEL = ABILITIES_BY_LEVEL.length;
const FIRST_NON_COMBAT_ABILITIES = 2;

/** The table has no column for other limits on use, which are nearest to an encounter's. */
const columnOf = ({ passive, uses }: Activity): number =>
  passive ? 0 : !uses ? 1 : uses.back === 'day' ? 3 : 2;

export const levelOf = ({ level = 1 }: Sheet): number => level;

const isFeature = (ability: Activity): boolean => settingsOf(ability).isFeature;
const isSkill = (ability: Activity): boolean => isNonCombat(ability) && !isFeature(ability);
const isCombat = (ability: Activity): boolean => !isFeature(ability) && !isSkill(ability);

export const FEATURES: DesignPick = {
  key: 'features',
  label: 'Class features',
  kind: ABILITY_TYPE,
  implied: { feature: true },
  suits: (design) => isFeature(abilityIn(design)),
};
export const COMBAT: DesignPick = {
  key: 'abilities',
  label: 'Combat abilities',
  kind: ABILITY_TYPE,
  suits: (design) => isCombat(abilityIn(design)),
};
export const NON_COMBAT: DesignPick = {
  key: 'non-combat',
  label: 'Non-combat abilities',
  kind: ABILITY_TYPE,
  implied: { 'non-combat': true },
  suits: (design) => isSkill(abilityIn(design)),
};

type Tally = Omit<Page, 'title' | 'help' | 'fields' | 'picks'>;

export function againstTheTable(level: number, abilities: readonly Activity[]): Tally {
  const row = ABILITIES_BY_LEVEL[Math.min(level, LAST_TABLED_LEVEL) - 1] ?? [];
  const columns = abilities.filter(isCombat).map(columnOf);
  const counts = COLUMNS.map((label, column) => ({
    label,
    have: columns.filter((each) => each === column).length,
    of: row[column] ?? 0,
  }));
  const off = counts.filter(({ have, of }) => have !== of);
  const differences = off.map(({ label, have, of }) => `${label.toLowerCase()} ${have} of ${of}`).join(', ');
  return {
    counts,
    warnings: off.length > 0 ? [`Not as the table has it for level ${level}: ${differences}.`] : [],
  };
}

export const nonCombatDue = (sheet: Sheet): number =>
  FIRST_NON_COMBAT_ABILITIES + abilitiesEarned(sheet) - sheet.abilities.filter(isSkill).length;

export function againstTheAwards(sheet: Sheet): Tally {
  const own = sheet.abilities.filter(isSkill);
  const due = nonCombatDue(sheet);
  const some = counted(Math.abs(due), 'non-combat ability', 'non-combat abilities');
  return {
    counts: [{ label: NON_COMBAT.label, have: own.length, of: own.length + due }],
    warnings: [
      ...(due === 0 ? [] : [due > 0 ? `${some} still to choose.` : `${some} more than the rulebook gives.`]),
      ...own
        .filter(({ uses }) => uses?.back === 'recharge')
        .map(({ name }) => `${name} recharges, which means nothing outside a fight.`),
    ],
  };
}
