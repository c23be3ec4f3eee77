/** A creature's usual attack: the one on its sheet, or else its weapon's, or else an unarmed strike. `[W]` is its damage. */

import { parseFormula } from '../../../dice/notation';
import type { Activity, Part, PartOf } from '../../../model/activity';
import { BASIC_ATTACK, changedUse } from '../../../rules/activity/use';
import { planned } from '../../../rules/breakdown';
import { repertoireOf, usesWeapon, type HasActivities } from '../../../rules/repertoire';
import type { ActivityUse } from '../../../rules/system/activities';
import type { PlannedRoll } from '../../../rules/system/rolls';
import { memoize } from '../../../util/memo';
import type { Sheet } from '../sheet/sheet';
import { tilesIn } from '../words/scores';
import { settingsOf, withSettings } from '../words/settings';
import { isMelee, isRanged, isSpell, isWeaponAttack, statBonusOf } from './blow';

/** A sheet's attack that goes no farther than this many feet is made in melee. */
const LONGEST_MELEE = 15;

export const firstDamageOf = ({ hit = [] }: Activity): PartOf<'damage'> | undefined =>
  hit.find((part): part is PartOf<'damage'> => part.kind === 'damage' && !part.self);

/** The weapon in hand, unless the sheet has damage of its own. */
const weaponOf = (gear: HasActivities<Sheet>, sheet: Sheet): Activity | undefined =>
  sheet.damage
    ? undefined
    : repertoireOf(gear, sheet).lent.find(({ activity }) => isWeaponAttack(activity))?.activity;

export function weaponDamageOf(
  gear: HasActivities<Sheet>,
  { actor: { sheet }, options }: ActivityUse<Sheet>,
): PlannedRoll {
  const typed = options.damage ?? sheet.damage;
  if (typed) return planned(parseFormula(String(typed)));
  const weapon = weaponOf(gear, sheet);
  const { formula = '1', stat = 'str' } = (weapon && firstDamageOf(weapon)?.amount) ?? {};
  const { dice, bonuses } = planned(parseFormula(formula), weapon?.name ?? 'Unarmed strike');
  return { dice, bonuses: [...bonuses, statBonusOf(sheet, stat)] };
}

/** An activity that deals `[W]`, with whatever it leaves unsaid taken from the usual attack. */
function withUsualAttack(activity: Activity, gear: HasActivities<Sheet>, sheet: Sheet): Activity {
  const weapon = weaponOf(gear, sheet);
  const type = weapon
    ? firstDamageOf(weapon)?.type
    : (sheet.damageType ?? (sheet.damage ? undefined : 'bludgeoning'));
  const typed = (part: Part): Part =>
    type && part.kind === 'damage' && part.amount.weapons && !part.type ? { ...part, type } : part;
  const fitted = { ...activity, hit: activity.hit?.map(typed), effect: activity.effect?.map(typed) };
  if (activity.test !== 'attack' || activity.area) return fitted;
  if (weapon) {
    const { range, stat, bonus } = weapon;
    const roll = activity.stat === undefined &&
      activity.bonus === undefined &&
      sheet.attack === undefined && { stat, bonus };
    return withSettings({ range, ...fitted, ...roll }, { ...settingsOf(weapon), ...settingsOf(activity) });
  }
  const feet = sheet.range ?? 5;
  return activity.range === undefined
    ? withSettings({ ...fitted, range: tilesIn(feet) }, feet > LONGEST_MELEE ? { ranged: true } : {})
    : fitted;
}

const fittedTo = memoize<Sheet, HasActivities<Sheet>, WeakMap<Activity, Activity>>(() => new WeakMap());

export function fitted(gear: HasActivities<Sheet>, sheet: Sheet, activity: Activity): Activity {
  if (!usesWeapon(activity)) return activity;
  const known = fittedTo(sheet, gear);
  const found = known.get(activity) ?? withUsualAttack(activity, gear, sheet);
  known.set(activity, found);
  return found;
}

/** Gives a use its weapon, and says how far it goes. A melee weapon that names no reach has 5 feet. */
export function prepareBlow(gear: HasActivities<Sheet>, use: ActivityUse<Sheet>): ActivityUse<Sheet> {
  const activity = fitted(gear, use.actor.sheet, use.activity);
  if (activity.test !== 'attack' || activity.area)
    return activity === use.activity ? use : changedUse(use, { activity });
  const isAtArmsLength = !isRanged(activity) && !isSpell(activity) && !activity.trigger;
  const range = use.range ?? activity.range ?? (isAtArmsLength ? 1 : null);
  const reach = isMelee({ activity, actor: use.actor, options: use.options }, use.targets[0])
    ? 'melee'
    : 'ranged';
  return activity === use.activity && range === use.range && reach === use.reach
    ? use
    : changedUse(use, { activity, range, reach });
}

export const GENERAL: readonly Activity[] = [BASIC_ATTACK];
