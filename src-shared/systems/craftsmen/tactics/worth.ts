import { roughMean } from '../../../dice/mean';
import { bestRoll } from '../../../dice/notation';
import { areEnemies, isBloodied } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { totalOf } from '../../../rules/breakdown';
import { hasEffect } from '../../../rules/conditions';
import { normalized } from '../../../util/text';
import type { AbilityUse } from '../ability/ability-use';
import { accuracyBonuses, advantageOver, chanceToHit } from '../ability/accuracy';
import { mainDamageOf, planDamage, type DamagePart } from '../ability/damage';
import { susceptibilityOf } from '../ability/passives';
import { hasManoeuvre, type Part } from '../ability/phrases';
import { STANCE } from '../ability/uses';
import { guardAgainst } from '../modifiers';
import type { Sheet } from '../sheet';
import { statBonus } from '../stat-bonus';
import { has } from '../statuses';
import type { Fighter } from './repertoire';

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
  pull: 0.5,
};
/** Bringing an ally round comes before any attack. */
export const RESCUE = 1000;
/** For how many turns something that lasts is expected to count. */
const TURNS = 2;
/** Of the 216 ways that 3d6 fall, 96 hold a pair. */
const SOLID = 96 / 216;

export function chanceOf(state: PlayState<Sheet>, abilityUse: AbilityUse, target: Fighter): number {
  if (abilityUse.ability.attack === null) return 1;
  const { evasion } = guardAgainst(target, abilityUse.defence, state.house, abilityUse.reach);
  return chanceToHit(abilityUse, totalOf(accuracyBonuses(state, abilityUse, target)), evasion);
}

function damageOf(
  state: PlayState<Sheet>,
  abilityUse: AbilityUse,
  parts: DamagePart[],
  bearer: Fighter,
): number {
  if (parts.length === 0) return 0;
  const { arms } = abilityUse;
  const { mitigation } = guardAgainst(bearer, abilityUse.defence, state.house, abilityUse.reach);
  const main = mainDamageOf(parts);
  const plans = parts.map((part) => ({ part, ...planDamage(abilityUse, part, part === main) }));
  const dealt = (roll: typeof bestRoll): number => {
    let mitigated = 0;
    let unmitigated = 0;
    for (const { part, dice, stat, flat } of plans) {
      const total = Math.max(0, roll(dice) + stat.value + totalOf(flat)) * part.times;
      const type = part.type || (part.amount.weapons > 0 && arms?.weapon.damageType);
      const felt =
        total + totalOf(susceptibilityOf(bearer.sheet, type ? normalized(type) : 'physical', total));
      if (part.true) unmitigated += felt;
      else mitigated += felt;
    }
    return Math.max(0, mitigated - mitigation) + unmitigated;
  };
  // A critical hit can get through anything, so no attack is quite worthless.
  return Math.max(0.1, SOLID * dealt(bestRoll) + (1 - SOLID) * dealt(roughMean));
}

/** Healing is for the fallen, then for those about to fall, and never for a scratch. */
function reliefOf(
  { actor }: AbilityUse,
  { amount }: Extract<Part, { kind: 'heal' }>,
  bearer: Fighter,
): number {
  const healed = roughMean(amount.formula) + statBonus(actor.sheet, amount.stat ?? 'none').value;
  if (bearer.life !== 'up') return bearer.hp + healed > 0 ? RESCUE + healed : healed;
  if (!isBloodied(bearer)) return 0;
  return Math.min(healed, bearer.maxHp - bearer.hp) * (bearer.hp * 4 <= bearer.maxHp ? 1 : 0.5);
}

function harmOf(abilityUse: AbilityUse, part: Part, bearer: Fighter): number {
  if (part.kind === 'heal') return -reliefOf(abilityUse, part, bearer);
  if (bearer.life !== 'up') return 0;
  switch (part.kind) {
    case 'status':
      if (has(bearer, part.name)) return 0;
      return part.ongoing ? roughMean(part.ongoing) * TURNS : (HARM[part.name] ?? 0);
    case 'modifier': {
      if (hasEffect(bearer, abilityUse.ability.name)) return 0;
      const lasts = part.lasts?.kind === 'fight' || part.lasts?.kind === 'rounds';
      return -part.amount * (lasts || abilityUse.ability.keywords.stance ? TURNS : 0.5);
    }
    case 'manoeuvre':
      return part.name === 'grapple' && has(bearer, 'grappled') ? 0 : (HARM[part.name] ?? 0);
    default:
      return HARM[part.kind] ?? 0;
  }
}

function lineWorth(
  state: PlayState<Sheet>,
  abilityUse: AbilityUse,
  line: readonly Part[],
  target: Fighter,
): number {
  if (line.length === 0) return 0;
  const { actor } = abilityUse;
  const parts = line.filter(
    ({ proviso }) =>
      (proviso !== 'if bloodied' || isBloodied(target)) &&
      (proviso !== 'if advantage' || advantageOver(state, abilityUse, target)),
  );
  const harmTo = (bearer: Fighter, self: boolean): number => {
    const own = parts.filter((part) => part.self === self);
    const damages = own.filter((part) => part.kind === 'damage');
    return own.reduce(
      (all, part) => all + harmOf(abilityUse, part, bearer),
      damageOf(state, abilityUse, damages, bearer),
    );
  };
  return harmTo(target, false) * (areEnemies(target, actor) ? 1 : -1) - harmTo(actor, true);
}

/** The rough worth to the user's side of one use on one creature, in hit points. It only ranks choices. */
export function worthOf(state: PlayState<Sheet>, abilityUse: AbilityUse, target: Fighter): number {
  const { hit, solid, miss, effect, zone, keywords } = abilityUse.ability;
  const worth = (line: readonly Part[]): number => lineWorth(state, abilityUse, line, target);
  if (keywords.stance)
    return abilityUse.actor.effects.some(({ bond }) => bond === STANCE) ? 0 : Math.max(TURNS, worth(effect));
  const chance = chanceOf(state, abilityUse, target);
  const onHit = worth(hit);
  const onMiss = worth(miss) + (hasManoeuvre(miss, 'half damage') ? onHit / 2 : 0);
  return chance * (onHit + SOLID * worth(solid)) + (1 - chance) * onMiss + worth(effect) + worth(zone);
}
