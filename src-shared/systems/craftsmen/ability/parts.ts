/** Applies the parts of a line: healing, statuses, modifiers, stances, forced movement and manoeuvres. */

import type { Creature } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { stageOf } from '../../../model/state';
import { makeRoll, planned } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere, giveEffect } from '../../../rules/effects';
import { heal, settleLife } from '../../../rules/health';
import type { Gait } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import { charge } from '../charge';
import { disarm } from '../disarming';
import { fall } from '../fall-damage';
import { force, stumble, vacate } from '../forced-movement';
import { breakGrapple, grapple } from '../grapple';
import { lift } from '../lifting';
import { speedOf } from '../modifiers';
import { moveAsAsked, whyCannotShift } from '../movement';
import type { Sheet } from '../sheet';
import { statBonus } from '../stat-bonus';
import { statOf } from '../stats';
import { requireUnseen } from '../stealth';
import type { AbilityUse } from './ability-use';
import { durationOf } from './duration';
import type { Lasts, Manoeuvre, Part } from './phrases';
import type { Resolver } from './resolver';
import { STANCE } from './uses';

const UNTIL_YOUR_NEXT_TURN_ENDS: Lasts = { kind: 'turn', edge: 'end', whose: 'your' };

/** Enters a stance in place of any other. Gives the parts of its effect that are not its own lasting modifiers. */
export function takeStance(ctx: StepContext<Sheet>, { actor, ability }: AbilityUse): Part[] {
  const modifiers = ability.effect.flatMap((part) =>
    part.kind === 'modifier' && !part.lasts ? { what: part.what, amount: part.amount } : [],
  );
  endEffectsWhere(ctx, ({ bond }, bearer) => bond === STANCE && bearer.id === actor.id);
  giveEffect(ctx, actor.id, {
    name: ability.name,
    source: actor.id,
    ongoing: null,
    duration: { kind: 'fight' },
    modifiers,
    bond: STANCE,
  });
  return ability.effect.filter(({ kind, lasts }) => kind !== 'modifier' || lasts);
}

function applyHealing(
  ctx: StepContext<Sheet>,
  { actor, ability }: AbilityUse,
  { amount }: Extract<Part, { kind: 'heal' }>,
  { id, name }: Creature,
): void {
  const { dice, bonuses } = planned(amount.formula, ability.name);
  const plan = { dice, bonuses: [...bonuses, statBonus(actor.sheet, amount.stat ?? 'none')] };
  const { total, lines } = makeRoll(ctx, plan, {
    purpose: 'healing',
    subject: actor.id,
    label: `${actor.name}’s ${ability.name}`,
  });
  const change = heal(ctx, id, Math.max(0, total), actor.id);
  ctx.tell({
    text: `${name} is healed for ${Math.max(0, total)}`,
    aside: change.text,
    about: [id],
    breakdown: [[...lines, change.line]],
  });
  settleLife(ctx, id);
}

function manoeuvre(
  resolver: Resolver,
  abilityUse: AbilityUse,
  name: Manoeuvre,
  bearer: Creature<Sheet>,
  margin: number,
): void {
  const { ctx } = resolver;
  const { actor, options } = abilityUse;
  const speed = speedOf(bearer);
  const move = (verb: string, gait: Omit<Gait, 'provokes'>): void =>
    moveAsAsked(resolver, bearer, { ...gait, provokes: true }, verb, abilityUse.aimedAt);
  switch (name) {
    case 'grapple':
      return grapple(ctx, actor.id, bearer.id);
    case 'release':
      return breakGrapple(ctx, actor.id, bearer.id);
    case 'break free':
      return breakGrapple(ctx, bearer.id, actor.id);
    case 'disarm':
      return disarm(ctx, bearer);
    case 'stumble':
      return stumble(resolver, bearer, actor.id);
    case 'charge':
      return charge(resolver, abilityUse, bearer);
    case 'leap':
      return move('crosses', { allowance: speed, climbs: true, leaps: true });
    case 'climb':
      return move('climbs', { allowance: Math.min(margin, speed - 1), climbs: true });
    case 'fall':
      return fall(ctx, bearer.id, options.feet, options.damage);
    case 'lift':
      return lift(ctx, bearer, options.pounds ?? refuse('Give the weight, such as pounds=100.'));
    case 'vacate':
      return vacate(resolver, bearer, abilityUse.area);
    case 'half damage':
    case 'difficult terrain':
      return undefined;
  }
}

/** Applies one part other than damage, which `EffectApplier` gathers so that it is mitigated once. */
export function applyPart(
  resolver: Resolver,
  abilityUse: AbilityUse,
  part: Part,
  bearer: Creature<Sheet>,
  margin: number,
): void {
  const { ctx } = resolver;
  const { ability, options } = abilityUse;
  const actor = ctx.creature(abilityUse.actor.id);
  if (part.kind === 'reminder') return ctx.tell({ text: `${ability.name}: ${part.text}`, about: [actor.id] });
  if (part.kind === 'shift') {
    const gait = { allowance: part.tiles ?? 1, provokes: false };
    return whyCannotShift(ctx.state, actor) ? undefined : moveAsAsked(resolver, actor, gait, 'shifts', []);
  }
  if (bearer.life === 'dead') return undefined;
  const give = (effect: Pick<Effect, 'name' | 'ongoing' | 'modifiers'>, lasts: Lasts | null): void => {
    const duration = durationOf(ctx, lasts, actor, bearer);
    if (duration) giveEffect(ctx, bearer.id, { ...effect, source: actor.id, duration });
  };
  switch (part.kind) {
    case 'heal':
      return applyHealing(ctx, abilityUse, part, bearer);
    case 'status':
      if (part.name === 'hiding') requireUnseen(ctx, bearer);
      if (part.name === 'hiding' && stageOf(ctx.state) !== 'fighting')
        return give({ name: 'stealthed', ongoing: null }, null);
      return give({ name: part.name, ongoing: part.ongoing }, part.lasts);
    case 'modifier': {
      const modifiers = [{ what: part.what, amount: part.amount }];
      return give({ name: ability.name, ongoing: null, modifiers }, part.lasts ?? UNTIL_YOUR_NEXT_TURN_ENDS);
    }
    case 'push':
    case 'pull': {
      const tiles = options.push ?? part.tiles ?? 1 + Math.floor(statOf(actor.sheet, 'strength') / 2);
      return force(resolver, bearer, actor, part.kind, tiles);
    }
    case 'manoeuvre':
      return manoeuvre(resolver, abilityUse, part.name, bearer, margin);
    default:
      return undefined;
  }
}
