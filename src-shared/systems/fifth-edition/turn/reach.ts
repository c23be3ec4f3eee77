/** A creature's melee attacks, and how far each reaches. */

import { sortBy } from 'es-toolkit';
import { roughMean } from '../../../dice/mean';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { damageIn } from '../../../rules/activity/plans';
import { BASIC_ATTACK } from '../../../rules/activity/use';
import { repertoireOf, type HasActivities } from '../../../rules/repertoire';
import { memoize } from '../../../util/memo';
import { OWNERS } from '../creature/owners';
import type { Sheet } from '../sheet/sheet';
import { costOf, settingsOf } from '../words/settings';
import { isWeaponAttack } from './attacks';

interface MeleeAttack {
  activity: Activity;
  reach: number;
}

export const USUAL: MeleeAttack = { activity: BASIC_ATTACK, reach: 1 };

/** The hardest hitter first. A creature whose sheet lists none has its usual attack. */
export const meleeAttacksOn = memoize((sheet: Sheet, owners: HasActivities<Sheet>): MeleeAttack[] => {
  const own = repertoireOf(owners, sheet).abilities.flatMap((activity) => {
    const { ranged, reach } = settingsOf(activity);
    const isPlain = isWeaponAttack(activity) && costOf(activity) === 'action' && !activity.trigger;
    if (!isPlain || activity.area || (ranged && !reach)) return [];
    return { activity, reach: reach ?? activity.range ?? 1 };
  });
  const hasUsual = own.length === 0 || (sheet.damage !== undefined && sheet.range === undefined);
  const meanOf = ({ activity: { hit = [] } }: MeleeAttack): number =>
    damageIn(hit).reduce(
      (all, { amount, only }) =>
        only?.startsWith('if ')
          ? all
          : all + roughMean(amount.formula) + (amount.weapons ? roughMean(sheet.damage ?? '1') : 0),
      0,
    );
  return sortBy(hasUsual ? [...own, USUAL] : own, [(each) => -meanOf(each)]);
});

/** In tiles, and without any weapon that it wields. */
export const longestReachOf = ({ sheet }: Creature<Sheet>): number =>
  Math.max(...meleeAttacksOn(sheet, OWNERS).map(({ reach }) => reach));
