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
import { isRanged } from '../rolls/blow';
import { fitted } from '../rolls/usual-attack';
import type { Sheet } from '../sheet/sheet';
import { costOf, settingsOf } from '../words/settings';
import { fitsAttackAction } from './attacks';

interface MeleeAttack {
  activity: Activity;
  reach: number;
}

const UNARMED: MeleeAttack = {
  activity: {
    name: 'Unarmed strike',
    test: 'attack',
    stat: 'str',
    range: 1,
    hit: [{ kind: 'damage', amount: { formula: '1', stat: 'str' }, type: 'bludgeoning' }],
  },
  reach: 1,
};

/** The hardest hitter first. A creature that has none strikes unarmed. */
export const meleeAttacksOn = memoize((sheet: Sheet, owners: HasActivities<Sheet>): MeleeAttack[] => {
  const inMelee = (activity: Activity): MeleeAttack[] => {
    const played = fitted(owners, sheet, activity);
    const { reach } = settingsOf(played);
    const isPlain =
      fitsAttackAction(played) && costOf(played) === 'action' && !played.trigger && !played.area;
    return isPlain && (reach || !isRanged(played)) ? [{ activity, reach: reach ?? played.range ?? 1 }] : [];
  };
  const own = repertoireOf(owners, sheet).abilities.flatMap(inMelee);
  const all = own.length === 0 || sheet.damage ? [...own, ...inMelee(BASIC_ATTACK)] : own;
  const meanOf = ({ activity: { hit = [] } }: MeleeAttack): number =>
    damageIn(hit).reduce(
      (all, { amount, only }) =>
        only?.startsWith('if ')
          ? all
          : all + roughMean(amount.formula) + (amount.weapons ? roughMean(sheet.damage ?? '1') : 0),
      0,
    );
  return sortBy(all.length > 0 ? all : [UNARMED], [(each) => -meanOf(each)]);
});

/** In tiles, and without any weapon that it wields. */
export const longestReachOf = ({ sheet }: Creature<Sheet>): number =>
  Math.max(...meleeAttacksOn(sheet, OWNERS).map(({ reach }) => reach));
