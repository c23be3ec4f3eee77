import { roughMean } from '../../../dice/mean';
import { bestRoll } from '../../../dice/notation';
import type { Part, PartOf } from '../../../model/activity';
import { areEnemies, isBloodied } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { totalOf } from '../../../rules/breakdown';
import { hasEffect } from '../../../rules/conditions';
import { damageTaken } from '../../../rules/damage';
import { chanceOf as chanceOfTest } from '../../../rules/test-odds';
import type { AbilityUse } from '../ability/ability-use';
import { advantageOver, attackOn } from '../ability/accuracy';
import { mitigationOf, planDamage } from '../ability/damage';
import { STANCE } from '../ability/passives';
import { settingsOf } from '../ability/settings';
import type { Sheet } from '../sheet';
import { statBonus } from '../stat-bonus';
import { has } from '../statuses';
import type { Scaling } from '../terms';
import type { Fighter, Outlook } from './repertoire';

/** The harm that each status and manoeuvre is taken to do its bearer, in hit points. */
const HARM: Readonly<Record<string, number>> = {
  stunned: 8,
  helpless: 8,
  dazed: 2,
  prone: 1.5,
  slowed: 1,
  marked: 1,
  exposed: 1,
  stealthed: -2,
  grapple: 2,
  disarm: 2,
  'break free': 1,
  stumble: 0.5,
  push: 0.5,
  'push by strength': 0.5,
  pull: 0.5,
};
/** Bringing an ally round comes before any attack. */
export const RESCUE = 1000;
/** For how many turns something that lasts is expected to count. */
const TURNS = 2;
/** Of the 216 ways that 3d6 fall, 96 hold a pair. */
const SOLID = 96 / 216;

export const chanceOf = (state: PlayState<Sheet>, abilityUse: AbilityUse, target: Fighter): number =>
  abilityUse.activity.test === 'attack' ? (chanceOfTest(attackOn(state, abilityUse, target)) ?? 0) : 1;

function damageOf(
  { system, state }: Outlook,
  abilityUse: AbilityUse,
  parts: PartOf<'damage'>[],
  bearer: Fighter,
): number {
  if (parts.length === 0) return 0;
  const mitigation = mitigationOf(bearer, abilityUse.defence, state.house, abilityUse.reach);
  const plans = parts.map((part) => ({
    times: part.times ?? 1,
    plan: planDamage(abilityUse, part, parts, 'success'),
  }));
  const dealt = (rolled: typeof bestRoll): number =>
    damageTaken(system, state, bearer, {
      parts: plans.map(({ times, plan }) => ({
        ...plan,
        amount: Math.max(0, rolled(plan.roll.dice) + totalOf(plan.roll.bonuses)) * times,
      })),
      mitigate: () => mitigation,
    }).dealt;
  // A critical hit can get through anything, so no attack is quite worthless.
  return Math.max(0.1, SOLID * dealt(bestRoll) + (1 - SOLID) * dealt(roughMean));
}

/** Healing is for the fallen, then for those about to fall, and never for a scratch. */
function reliefOf(
  { actor }: AbilityUse,
  { amount }: Extract<Part, { kind: 'heal' }>,
  bearer: Fighter,
): number {
  const healed = roughMean(amount.formula) + statBonus(actor.sheet, (amount.stat ?? 'none') as Scaling).value;
  if (bearer.life !== 'up') return bearer.hp + healed > 0 ? RESCUE + healed : healed;
  if (!isBloodied(bearer)) return 0;
  return Math.min(healed, bearer.maxHp - bearer.hp) * (bearer.hp * 4 <= bearer.maxHp ? 1 : 0.5);
}

function harmOf(abilityUse: AbilityUse, part: Part, bearer: Fighter): number {
  if (part.kind === 'heal') return -reliefOf(abilityUse, part, bearer);
  if (bearer.life !== 'up') return 0;
  switch (part.kind) {
    case 'condition':
      if (has(bearer, part.name)) return 0;
      return part.ongoing ? roughMean(part.ongoing) * TURNS : (HARM[part.name] ?? 0);
    case 'modifier': {
      if (hasEffect(bearer, abilityUse.activity.name)) return 0;
      const lasts = part.lasts?.kind === 'fight' || part.lasts?.kind === 'rounds';
      return -part.modifier.amount * (lasts || settingsOf(abilityUse.activity).stance ? TURNS : 0.5);
    }
    case 'own':
      return part.name === 'grapple' && has(bearer, 'grappled') ? 0 : (HARM[part.name] ?? 0);
    default:
      return HARM[part.kind] ?? 0;
  }
}

function lineWorth(outlook: Outlook, abilityUse: AbilityUse, line: readonly Part[], target: Fighter): number {
  if (line.length === 0) return 0;
  const { actor } = abilityUse;
  const parts = line.filter(
    ({ only }) =>
      (only !== 'if bloodied' || isBloodied(target)) &&
      (only !== 'if advantage' || advantageOver(outlook.state, abilityUse, target)),
  );
  const harmTo = (bearer: Fighter, self: boolean): number => {
    const own = parts.filter((part) => !!part.self === self);
    const damages = own.filter((part) => part.kind === 'damage');
    return own.reduce(
      (all, part) => all + harmOf(abilityUse, part, bearer),
      damageOf(outlook, abilityUse, damages, bearer),
    );
  };
  return harmTo(target, false) * (areEnemies(target, actor) ? 1 : -1) - harmTo(actor, true);
}

/** The rough worth to the user's side of one use on one creature, in hit points. It only ranks choices. */
export function worthOf(outlook: Outlook, abilityUse: AbilityUse, target: Fighter): number {
  const { hit = [], critical = [], miss = [], effect = [], zone = [] } = abilityUse.activity;
  const worth = (line: readonly Part[]): number => lineWorth(outlook, abilityUse, line, target);
  if (settingsOf(abilityUse.activity).stance)
    return abilityUse.actor.effects.some(({ bond }) => bond === STANCE) ? 0 : Math.max(TURNS, worth(effect));
  const chance = chanceOf(outlook.state, abilityUse, target);
  const onHit = worth(hit);
  const onMiss = worth(miss) + (miss.some(({ kind }) => kind === 'half') ? onHit / 2 : 0);
  return chance * (onHit + SOLID * worth(critical)) + (1 - chance) * onMiss + worth(effect) + worth(zone);
}
