/** The exact odds of each amount of damage that one line deals to one target. */

import { combine, oddsOf, type Odds } from '../../dice/odds';
import type { Part, PartOf } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import { plannedFormula } from '../breakdown';
import { damageTaken } from '../damage';
import type { DamagePlan, Landing } from '../system/activities';
import type { RuleSystem } from '../system/system';
import {
  damageIn,
  halvedIn,
  halvedLanding,
  mitigationOf,
  partsThatApply,
  planDamage,
  soakOf,
  tagsOf,
} from './plans';
import type { AnyUse } from './use';

const NO_DAMAGE: Odds = new Map([[0, 1]]);

/** Null where the dice are too unwieldy. */
export function damageOdds<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: AnyUse<Sheet>,
  target: Creature<Sheet>,
  line: readonly Part[],
  landing: Landing,
): Odds | null {
  const parts = partsThatApply(system, state, use, line, target, landing);
  const plansOf = (
    damage: PartOf<'damage'>[],
    how: Landing,
    share: number,
  ): (DamagePlan & { share: number })[] =>
    damage.map((part) => ({
      ...planDamage(system, state, use, part, damage, how),
      share: share * (part.times ?? 1),
    }));
  const plans = [
    ...plansOf(damageIn(parts), landing, 1),
    ...plansOf(halvedIn(use, parts), halvedLanding(landing), 1 / 2),
  ];

  const tags = tagsOf(system, use, landing);
  // Resistance counts for each part by itself, and armour once for all that is not true damage.
  const feltOf = (isTrue: boolean): Odds | null =>
    plans
      .filter((plan) => !!plan.true === isTrue)
      .reduce<Odds | null>((all, { roll, type, share }) => {
        const felt = combine(oddsOf(plannedFormula(roll)), NO_DAMAGE, (total) => {
          const amount = Math.floor(Math.max(roll.least ?? 0, total) * share);
          return damageTaken(system, state, target, { parts: [{ amount, type }], tags }).dealt;
        });
        return combine(all, felt, (a, b) => a + b);
      }, NO_DAMAGE);
  const meetsArmour = plans.some((plan) => !plan.true);
  const soak = meetsArmour ? soakOf(system, use, target) : undefined;
  const armoured = combine(
    feltOf(false),
    soak ? oddsOf(plannedFormula(soak)) : NO_DAMAGE,
    (amount, soaked) => {
      const mitigate = meetsArmour ? mitigationOf(system, state, use, target, () => soaked) : undefined;
      return damageTaken(system, state, target, { parts: [{ amount }], mitigate }).dealt;
    },
  );
  return combine(armoured, feltOf(true), (a, b) => a + b);
}
