import { memoize, sumBy } from 'es-toolkit';
import type { Activity, Part } from '../../model/activity';
import { isHero, type Creature } from '../../model/creature';
import type { DesignBody } from '../../model/design';
import { succeeds } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import { lineFor } from '../../rules/activity/attack';
import { damageOdds } from '../../rules/activity/damage-odds';
import { attackTest, PLAINLY, saveOf } from '../../rules/activity/plans';
import { useWithoutUser, type AnyUse } from '../../rules/activity/use';
import { saveTest } from '../../rules/saves';
import type { Landing } from '../../rules/system/activities';
import { partsOf } from '../../rules/repertoire';
import type { RuleSystem } from '../../rules/system/system';
import { harmToFell, roomForHarm, trackTaking } from '../../rules/tracks';
import { chanceOf, landingsOf } from '../../rules/test-odds';
import { activityOf, checkTrap } from './blow';
import { forecastDungeonCheck } from './dungeon-checks';

/** A figure is null where the dice are too unwieldy for exact odds. */
interface HeroOdds {
  id: string;
  name: string;
  notice: number | null;
  disarm: number | null;
  /** These three are for a trap that has sprung on this hero. A failed save counts as a hit. */
  hit: number | null;
  damage: number | null;
  felled: number | null;
}

export interface TrapOdds {
  /** The chance that at least one hero notices the trap, if each rolls once. */
  anyNotices: number | null;
  heroes: HeroOdds[];
}

/** One way in which a trap's roll can go for a hero, and the line that follows from it. */
interface Branch {
  chance: number;
  takesEffect: boolean;
  line: readonly Part[];
  landing: Landing;
}

function branchesOf(
  system: RuleSystem,
  state: PlayState,
  use: AnyUse<unknown>,
  hero: Creature,
): Branch[] | undefined {
  const { activity } = use;
  const { test, hit = [], miss = [] } = activity;
  if (!test) return [{ chance: 1, takesEffect: true, line: [], landing: PLAINLY }];
  if (test === 'attack')
    return landingsOf(attackTest(system, state, use, hero))?.map(({ chance, ...landing }) => ({
      chance,
      takesEffect: succeeds(landing.outcome),
      line: lineFor(activity, landing.outcome),
      landing,
    }));
  const saves = chanceOf(
    saveTest(system, state, hero, saveOf(system.combat.activities.terms, use), {}, { use }),
  );
  if (saves === null) return undefined;
  return [
    { chance: 1 - saves, takesEffect: true, line: hit, landing: PLAINLY },
    { chance: saves, takesEffect: false, line: miss, landing: PLAINLY },
  ];
}

function harmTo(
  system: RuleSystem,
  state: PlayState,
  activity: Activity,
  hero: Creature,
): Pick<HeroOdds, 'hit' | 'damage' | 'felled'> {
  const use = useWithoutUser(activity, [hero]);
  const branches = branchesOf(system, state, use, hero);
  if (!branches) return { hit: null, damage: null, felled: null };
  const harm = {
    hit: sumBy(branches, ({ chance, takesEffect }) => (takesEffect ? chance : 0)),
    damage: 0,
    felled: 0,
  };
  const types = new Set(partsOf(activity).flatMap((part) => (part.kind === 'damage' ? [part.type] : [])));
  const [type] = types.size === 1 ? types : [];
  const fatal = harmToFell(hero, type);
  const spared = trackTaking(hero.sheet, type) ? Infinity : roomForHarm(hero) - hero.hp;
  const unknown = { ...harm, damage: null, felled: null };
  // The Effect line comes after the roll's, whose damage may have left the hero bloodied.
  const effectOdds = memoize((lost: number) =>
    damageOdds(system, state, use, { ...hero, hp: hero.hp - lost }, activity.effect ?? [], PLAINLY),
  );
  for (const { chance, line, landing } of branches) {
    const odds = damageOdds(system, state, use, hero, line, landing);
    if (!odds) return unknown;
    for (const [first, share] of odds) {
      const later = effectOdds(Math.max(0, first - spared));
      if (!later) return unknown;
      for (const [second, laterShare] of later) {
        const dealt = first + second;
        harm.damage += chance * share * laterShare * dealt;
        if (dealt > 0 && dealt >= fatal) harm.felled += chance * share * laterShare;
      }
    }
  }
  return harm;
}

/** How a trap stands against the heroes at the table, as they are now. It refuses one that cannot be read. */
export function trapOdds(system: RuleSystem, state: PlayState, design: DesignBody): TrapOdds {
  const trap = checkTrap(system, design);
  const activity = activityOf(system, state.house, design);
  const heroes = state.creatures
    .filter((hero) => isHero(hero) && hero.life !== 'dead')
    .map((hero) => ({
      id: hero.id,
      name: hero.name,
      notice:
        (system.combat.hazards.passive?.(state, hero) ?? -Infinity) >= trap.notice
          ? 1
          : forecastDungeonCheck(system, state, hero, 'notice', trap.notice).chance,
      disarm: forecastDungeonCheck(system, state, hero, 'disarm', trap.disarm).chance,
      ...harmTo(system, state, activity, hero),
    }));
  const allMiss = heroes.reduce<number | null>(
    (all, { notice }) => (all === null || notice === null ? null : all * (1 - notice)),
    1,
  );
  return { anyNotices: allMiss === null ? null : 1 - allMiss, heroes };
}
