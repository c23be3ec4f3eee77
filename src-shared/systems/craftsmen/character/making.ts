import type { RawFields, Values } from '../../../forms/values';
import type { Pick, ReadPlan } from '../../../rules/system/builder';
import { passiveOf } from '../ability/passives';
import { BARE_HANDS, type Sheet } from '../sheet';
import { LEISURE_STATS } from '../skills';
import { addedBy, COMBAT_STATS, HUMAN, RACE, readAncestry, TEMPLATE } from './ancestry';
import { ARMOUR, wearArmour } from './armor-design';
import { COMBAT, FEATURES, NON_COMBAT } from './levels';
import { rawOf } from './raw';
import { WEAPON, weaponFrom } from './weapon-design';

export const PICKS = {
  race: { key: 'race', label: 'Race', kind: RACE.key, single: true },
  templates: { key: 'templates', label: 'Templates', kind: TEMPLATE.key },
  armour: { key: 'armor', label: 'Armor', kind: ARMOUR.key, single: true },
  weapon: { key: 'weapon', label: 'Weapon', kind: WEAPON.key, single: true },
  offHand: { key: 'offhand', label: 'Off hand', kind: WEAPON.key, single: true },
} satisfies Record<string, Pick>;

export const picked = ({ picks }: ReadPlan, ...places: Pick[]): RawFields[] =>
  places.flatMap(({ key }) => picks[key] ?? []);

/** The race, and then its templates. */
export const ancestryOf = (plan: ReadPlan): Values[] =>
  [picked(plan, PICKS.race)[0] ?? HUMAN, ...picked(plan, PICKS.templates)].map(readAncestry);

function born(blank: Sheet, plan: ReadPlan): Sheet {
  const ancestry = ancestryOf(plan);
  const [race, ...templates] = ancestry;
  const total = (stat: string): [string, number] => [
    stat,
    Number(plan.choices[stat] ?? 0) + addedBy(ancestry, stat),
  ];
  const listed = (key: string): string => ancestry.flatMap((values) => values[key] ?? []).join(', ');
  const optional: [string, number][] = [
    ...LEISURE_STATS.map(total),
    ['professionRank', Number(plan.choices['profession-rank'] ?? 0)],
    ['hpBonus', addedBy(ancestry, 'hp')],
  ];
  return {
    ...blank,
    ...Object.fromEntries([...COMBAT_STATS.map(total), ...optional.filter(([, value]) => value !== 0)]),
    ...rawOf({
      profession: plan.choices.profession,
      race: [...templates, race]
        .map((each) => each?.name)
        .join(' ')
        .trim(),
    }),
    level: Number(plan.choices.level ?? 1),
    speed: Math.max(0, blank.speed + addedBy(ancestry, 'speed')),
    initiativeBonus: addedBy(ancestry, 'initiative'),
    resists: listed('resist'),
    vulnerable: listed('vulnerable'),
    abilities: ancestry.flatMap(({ name = 'Race', effect }) =>
      effect ? [{ ...passiveOf(String(name), String(effect)), feature: 'on' }] : [],
    ),
  };
}

function equipped(sheet: Sheet, plan: ReadPlan): Sheet {
  const { choices } = plan;
  const level = choices['item-level'] === undefined ? undefined : { level: String(choices['item-level']) };
  const [[armour], [weapon], [offHand]] = [
    picked(plan, PICKS.armour),
    picked(plan, PICKS.weapon),
    picked(plan, PICKS.offHand),
  ];
  return {
    ...wearArmour(sheet, { ...armour, ...level }),
    weapon: weapon
      ? weaponFrom({ ...weapon, ...level, ...rawOf({ heirloom: choices.heirloom }) })
      : BARE_HANDS,
    offHand: offHand ? weaponFrom({ ...offHand, ...level }) : null,
    shield: choices.shield === true,
    brawler: choices.brawler === true,
  };
}

export function characterFrom(blank: Sheet, plan: ReadPlan): Sheet {
  const sheet = equipped(born(blank, plan), plan);
  return { ...sheet, abilities: [...picked(plan, COMBAT, FEATURES, NON_COMBAT), ...sheet.abilities] };
}
