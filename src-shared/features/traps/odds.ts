import { sumBy } from 'es-toolkit';
import { oddsOf } from '../../dice/odds';
import type { RawFields } from '../../forms/values';
import { isHero, type Creature } from '../../model/creature';
import { succeeds } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import { attackTest, damageIn, mitigationOf, PLAINLY, planDamage } from '../../rules/activity/plans';
import { useWithoutUser } from '../../rules/activity/use';
import { plannedFormula } from '../../rules/breakdown';
import { damageTaken } from '../../rules/damage';
import type { RuleSystem } from '../../rules/system/system';
import { landingsOf } from '../../rules/test-odds';
import { activityOf } from './blow';
import { forecastDungeonCheck } from './dungeon-checks';
import { readTrap, type Trap } from './form';

/** A figure is null where the dice are too unwieldy for exact odds. */
interface HeroOdds {
  id: string;
  name: string;
  notice: number | null;
  disarm: number | null;
  /** These three are for a trap that has sprung on this hero. */
  hit: number | null;
  damage: number | null;
  felled: number | null;
}

export interface TrapOdds {
  /** The chance that at least one hero notices the trap, if each rolls once. */
  anyNotices: number | null;
  heroes: HeroOdds[];
}

function harmTo(
  system: RuleSystem,
  state: PlayState,
  trap: Trap,
  hero: Creature,
): Pick<HeroOdds, 'hit' | 'damage' | 'felled'> {
  const use = useWithoutUser(activityOf(system, state.house, trap), [hero]);
  const { test, hit, effect } = use.activity;
  const landings = test ? landingsOf(attackTest(system, state, use, hero)) : [{ ...PLAINLY, chance: 1 }];
  if (!landings) return { hit: null, damage: null, felled: null };
  const hits = landings.filter(({ outcome }) => succeeds(outcome));
  const harm = { hit: sumBy(hits, ({ chance }) => chance), damage: 0, felled: 0 };
  const [part] = damageIn(hit ?? effect ?? []);
  if (!part) return harm;
  const mitigate = mitigationOf(system, state, use, hero);
  for (const landing of hits) {
    const plan = planDamage(system, state, use, part, [part], landing);
    const odds = oddsOf(plannedFormula(plan.roll));
    if (!odds) return { ...harm, damage: null, felled: null };
    for (const [total, share] of odds) {
      const { dealt } = damageTaken(system, state, hero, {
        parts: [{ ...plan, amount: Math.max(0, total) }],
        mitigate,
      });
      harm.damage += landing.chance * share * dealt;
      if (dealt > 0 && dealt >= hero.hp + hero.tempHp) harm.felled += landing.chance * share;
    }
  }
  return harm;
}

/** How a trap stands against the heroes at the table, as they are now. It refuses one that cannot be read. */
export function trapOdds(system: RuleSystem, state: PlayState, raw: RawFields): TrapOdds {
  const trap = readTrap(system, raw);
  const heroes = state.creatures
    .filter((hero) => isHero(hero) && hero.life !== 'dead')
    .map((hero) => ({
      id: hero.id,
      name: hero.name,
      notice: forecastDungeonCheck(system, state, hero, 'notice', trap.notice).chance,
      disarm: forecastDungeonCheck(system, state, hero, 'disarm', trap.disarm).chance,
      ...harmTo(system, state, trap, hero),
    }));
  const allMiss = heroes.reduce<number | null>(
    (all, { notice }) => (all === null || notice === null ? null : all * (1 - notice)),
    1,
  );
  return { anyNotices: allMiss === null ? null : 1 - allMiss, heroes };
}
