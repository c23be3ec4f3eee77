/** What the gear on a sheet lends its wearer. */

import { isUnknown, type Find } from '../../../model/find';
import type { ActivityRules, LentActivity } from '../../../rules/system/activities';
import { onceFor } from '../../../util/memo';
import { firstFree } from '../../../util/text';
import { armourDrawbacksOf } from '../sheet/armour';
import type { Sheet } from '../sheet/sheet';
import { valuesOf } from '../words/own-parts';
import { attackWith, weaponIn } from './weapons';

export const WEAPON_SLOTS = { main: 'Weapon 1', second: 'Weapon 2', third: 'Weapon 3' } as const;

const enchantedPlusOf = (find: Find | undefined): number[] =>
  (find?.enchantments ?? [])
    .flatMap(({ activities = [] }) => activities)
    .flatMap(({ effect = [] }) => effect)
    .flatMap((part) => valuesOf(part, 'magic bonus') ?? [])
    .map(Number);

const attacksOf = onceFor((sheet: Sheet): (LentActivity & { slot: string })[] => {
  const names: string[] = [];
  return Object.keys(WEAPON_SLOTS).flatMap((slot) => {
    const worn = sheet.gear?.[slot];
    if (!worn) return [];
    const weapon = weaponIn(worn.raw);
    // Two of one kind are two attacks, as two-weapon fighting needs.
    const name = firstFree(weapon.name, (each) => names.includes(each));
    names.push(name);
    const plus = Math.max(weapon.plus ?? 0, ...enchantedPlusOf(worn.find));
    const activity = attackWith({ ...weapon, name }, { plus, scores: sheet, mastery: !!sheet.mastery });
    return { activity, slot, known: !isUnknown(worn.find) };
  });
});

export const WIELDING: Pick<ActivityRules<Sheet>, 'lent' | 'weaponsOf'> = {
  lent: (sheet) => (sheet.gear ? [...attacksOf(sheet), ...armourDrawbacksOf(sheet)] : []),
  weaponsOf: ({ actor: { sheet }, activity: { name } }) =>
    sheet.gear ? attacksOf(sheet).flatMap(({ activity, slot }) => (activity.name === name ? slot : [])) : [],
};
