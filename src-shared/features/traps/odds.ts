import { sum } from 'es-toolkit';
import type { Formula } from '../../dice/notation';
import { oddsOf } from '../../dice/odds';
import { isPlain } from '../../dice/terms';
import type { RawFields } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import { plannedFormula, totalOf } from '../../rules/breakdown';
import { plainOutcome, type AttackOutcome } from '../../rules/system/hazards';
import type { RuleSystem } from '../../rules/system/system';
import { attackOn, damageDiceOf, damageRoll, soakOf } from './blow';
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

interface Way {
  faces: number[];
  total: number;
  chance: number;
}

const MOST_WAYS = 1000;

/**
 * The ways that dice can fall: face by face where there are few enough, since pairs and naturals count, and otherwise
 * by totals.
 */
function waysToRoll(formula: Formula): Way[] | null {
  const [term, ...others] = formula.dice;
  if (!term || others.length > 0 || !isPlain(term) || term.sign < 0 || term.sides ** term.count > MOST_WAYS) {
    const odds = oddsOf(formula);
    return odds && [...odds].map(([total, chance]) => ({ faces: [], total, chance }));
  }
  const { count, sides } = term;
  return Array.from({ length: sides ** count }, (_, nth) => {
    const faces = Array.from({ length: count }, (_, place) => (Math.floor(nth / sides ** place) % sides) + 1);
    return { faces, total: sum(faces) + formula.flat, chance: sides ** -count };
  });
}

/** Each way that the trap can hit, with its chance. */
function hitsOn(
  system: RuleSystem,
  state: PlayState,
  trap: Trap,
  hero: Creature,
): [AttackOutcome, number][] | null {
  if (!trap.attack) return [[plainOutcome(true), 1]];
  const attack = attackOn(system, state, trap.attack, hero);
  const ways = waysToRoll(plannedFormula(attack.plan));
  if (!ways) return null;
  const { botch } = system.combat.hazards;
  const botched = botch && sum(botch.faces) + totalOf(attack.plan.bonuses);
  const alike = new Map<string, [AttackOutcome, number]>();
  for (const { faces, total, chance } of ways) {
    const landing = attack.judge(faces, total);
    const key = JSON.stringify(landing);
    const lost = botch && total === botched ? botch.chance : 0;
    if (landing.hits) alike.set(key, [landing, (alike.get(key)?.[1] ?? 0) + chance - lost]);
  }
  return [...alike.values()];
}

function harmTo(
  system: RuleSystem,
  state: PlayState,
  trap: Trap,
  hero: Creature,
): Pick<HeroOdds, 'hit' | 'damage' | 'felled'> {
  const hits = hitsOn(system, state, trap, hero);
  if (!hits) return { hit: null, damage: null, felled: null };
  const harm = { hit: sum(hits.map(([, chance]) => chance)), damage: 0, felled: 0 };
  const dice = damageDiceOf(system, state, trap);
  if (!dice) return harm;
  for (const [landing, chance] of hits) {
    const odds = oddsOf(plannedFormula(damageRoll(dice, landing)));
    if (!odds) return { ...harm, damage: null, felled: null };
    for (const [total, share] of odds) {
      const dealt = Math.max(0, total + totalOf(soakOf(system, state, trap, hero, Math.max(0, total))));
      harm.damage += chance * share * dealt;
      if (dealt > 0 && dealt >= hero.hp + hero.tempHp) harm.felled += chance * share;
    }
  }
  return harm;
}

/** How a trap stands against the heroes at the table, as they are now. It refuses one that cannot be read. */
export function trapOdds(system: RuleSystem, state: PlayState, raw: RawFields): TrapOdds {
  const trap = readTrap(system, raw);
  const heroes = state.creatures
    .filter(({ side, life }) => side === 'party' && life !== 'dead')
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
