/** The choices of character creation, and the sheet that they make. */

import { pickBy, upperFirst } from 'es-toolkit';
import { abilityIn } from '../../../features/roster/ability-type';
import { defineFields } from '../../../forms/define';
import { formOf } from '../../../forms/fields';
import { eachOf, int, text, toggle } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import type { Activity } from '../../../model/activity';
import type { DesignPick, ReadPlan } from '../../../rules/system/builder';
import { readAbility } from '../ability/vocabulary';
import type { Sheet } from '../sheet';
import { COMBAT_STATS, HIGHEST_LEVEL, HIGHEST_STAT, NON_COMBAT_STATS } from '../terms';
import { BARE_HANDS } from '../weapons';
import { addedBy, ANCESTRY_FIELDS, HUMAN, RACE, TEMPLATE, type Ancestry, type Change } from './ancestry';
import { ARMOUR, wearArmour } from './armor-design';
import { COMBAT, FEATURES, NON_COMBAT } from './levels';
import { rawOf } from './raw';
import { WEAPON, weaponFrom } from './weapon-design';

const POINTS = { default: 0, blank: '0' };

export const CHOICES = defineFields({
  level: int('Starting level', 1, HIGHEST_LEVEL, { default: 1, blank: '1' }),
  ...eachOf(COMBAT_STATS, (stat) =>
    int(upperFirst(stat), 0, HIGHEST_STAT, { ...POINTS, aliases: [stat.slice(0, 3)] }),
  ),
  ...eachOf(NON_COMBAT_STATS, (stat) => int(upperFirst(stat), 0, HIGHEST_STAT, POINTS)),
  professionRank: int('Profession rank', 0, HIGHEST_STAT, POINTS),
  profession: text('Profession', 40, { blank: 'none' }),
  itemLevel: int('Item level of all gear', 0, HIGHEST_LEVEL, { blank: 'as designed' }),
  heirloom: toggle('The weapon is an heirloom', {
    help: 'It is never replaced. A companion item gives its item level.',
  }),
  shield: toggle('Shield', { default: false }),
  brawler: toggle('Trained unarmed', { default: false, help: 'Threatens even without a melee weapon.' }),
});

export const PICKS = {
  race: { key: 'race', label: 'Race', kind: RACE.key, single: true },
  templates: { key: 'templates', label: 'Templates', kind: TEMPLATE.key },
  armour: { key: 'armor', label: 'Armor', kind: ARMOUR.key, single: true },
  weapon: { key: 'weapon', label: 'Weapon', kind: WEAPON.key, single: true },
  offHand: { key: 'offhand', label: 'Off hand', kind: WEAPON.key, single: true },
} satisfies Record<string, DesignPick>;

export const picked = ({ picks }: ReadPlan, ...places: DesignPick[]): RawFields[] =>
  places.flatMap(({ key }) => picks[key] ?? []).map(({ raw }) => raw);

export const pickedAbilities = ({ picks }: ReadPlan, ...places: DesignPick[]): Activity[] =>
  places.flatMap(({ key }) => picks[key] ?? []).map(abilityIn);

/** The race, and then its templates. */
export const ancestryOf = (plan: ReadPlan): Ancestry[] =>
  [picked(plan, PICKS.race)[0] ?? HUMAN, ...picked(plan, PICKS.templates)].map(ANCESTRY_FIELDS.read);

function born(blank: Sheet, plan: ReadPlan): Sheet {
  const choices = CHOICES.from(plan.choices);
  const ancestry = ancestryOf(plan);
  const [race, ...templates] = ancestry;
  const totals = (stats: readonly (Change & keyof typeof choices)[]): Record<string, number> =>
    Object.fromEntries(stats.map((stat) => [stat, choices[stat] + addedBy(ancestry, stat)]));
  const joined = (name: 'resist' | 'vulnerable'): string =>
    ancestry.flatMap((each) => each[name] ?? []).join(', ');
  const names = [...templates, race].map((each) => each?.name);
  const optional = {
    ...totals(NON_COMBAT_STATS),
    professionRank: choices.professionRank,
    hpBonus: addedBy(ancestry, 'hp'),
    profession: choices.profession,
    race: names.join(' ').trim(),
  };
  return {
    ...blank,
    ...totals(COMBAT_STATS),
    ...pickBy(optional, Boolean),
    level: choices.level,
    speed: Math.max(0, blank.speed + addedBy(ancestry, 'speed')),
    initiativeBonus: addedBy(ancestry, 'initiative'),
    resists: joined('resist'),
    vulnerable: joined('vulnerable'),
    abilities: ancestry.flatMap(({ name = 'Race', effect }) =>
      effect ? readAbility({ name, usage: 'passive', effect, feature: 'on' }) : [],
    ),
  };
}

function equipped(sheet: Sheet, plan: ReadPlan): Sheet {
  const { itemLevel, heirloom, shield, brawler } = CHOICES.from(plan.choices);
  const level = itemLevel === undefined ? undefined : formOf({ level: itemLevel });
  const [armour] = picked(plan, PICKS.armour);
  const [weapon] = picked(plan, PICKS.weapon);
  const [offHand] = picked(plan, PICKS.offHand);
  return {
    ...wearArmour(sheet, { ...armour, ...level }),
    weapon: weapon ? weaponFrom({ ...weapon, ...level, ...rawOf({ heirloom }) }) : BARE_HANDS,
    offHand: offHand ? weaponFrom({ ...offHand, ...level }) : null,
    shield,
    brawler,
  };
}

export function characterFrom(blank: Sheet, plan: ReadPlan): Sheet {
  const sheet = equipped(born(blank, plan), plan);
  return {
    ...sheet,
    abilities: [...pickedAbilities(plan, COMBAT, FEATURES, NON_COMBAT), ...sheet.abilities],
  };
}
