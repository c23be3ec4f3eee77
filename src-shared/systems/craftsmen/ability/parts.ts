import type { Creature } from '../../../model/creature';
import type { ChosenDuration, Duration, Effect } from '../../../model/effect';
import { stageOf } from '../../../model/state';
import { makeRoll, planned } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { durationFor, endEffectsWhere, giveEffect } from '../../../rules/effects';
import { heal, settleLife } from '../../../rules/health';
import { refuse } from '../../../util/refusal';
import { charge } from '../charge';
import { disarm } from '../disarming';
import { fall, force, stumble, vacate } from '../forced-movement';
import { breakGrapple, grapple } from '../grapple';
import { lift } from '../lifting';
import { speedOf } from '../modifiers';
import { moveAsAsked, whyCannotShift } from '../movement';
import type { Sheet } from '../sheet';
import { statBonus } from '../stat-bonus';
import { statOf } from '../stats';
import { requireUnseen } from '../stealth';
import type { AbilityUse } from './ability-use';
import type { Lasts, Manoeuvre, Part } from './phrases';
import { STANCE } from './uses';

const UNTIL_YOUR_NEXT_TURN_ENDS: Lasts = { kind: 'turn', edge: 'end', whose: 'your' };

/** Null for what is over as soon as it begins, since there are no more turns to count once the fight is done. */
export function durationOf(
  ctx: StepContext<Sheet>,
  lasts: Lasts | null,
  user: Creature,
  bearer: Creature,
): Duration | null {
  if (!lasts) return { kind: 'lasting' };
  const stage = stageOf(ctx.state);
  if (stage !== 'fighting' && lasts.kind === 'this-turn')
    return { kind: 'turn', edge: 'end', creature: user.id, creatureName: user.name, turns: 0 };
  if (stage === 'ended' && lasts.kind === 'turn') return null;
  const span: ChosenDuration =
    lasts.kind === 'turn'
      ? { kind: 'turn', edge: lasts.edge, creature: lasts.whose === 'your' ? user.id : null, count: 1 }
      : lasts;
  return durationFor(ctx, span, bearer);
}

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
  ctx: StepContext<Sheet>,
  abilityUse: AbilityUse,
  name: Manoeuvre,
  bearer: Creature<Sheet>,
  margin: number,
): void {
  const { actor, options } = abilityUse;
  const speed = speedOf(bearer);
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
      return stumble(ctx, bearer, actor.id);
    case 'charge':
      return charge(ctx, abilityUse, bearer);
    case 'leap':
      return moveAsAsked(
        ctx,
        bearer,
        { allowance: speed, provokes: true, climbs: true, leaps: true },
        'crosses',
        abilityUse.aimedAt,
      );
    case 'climb':
      return moveAsAsked(
        ctx,
        bearer,
        { allowance: Math.min(margin, speed - 1), provokes: true, climbs: true },
        'climbs',
        abilityUse.aimedAt,
      );
    case 'fall':
      return fall(
        ctx,
        bearer.id,
        options.feet === undefined ? undefined : Number(options.feet),
        options.damage?.toString(),
      );
    case 'lift':
      return lift(ctx, bearer, Number(options.pounds ?? refuse('Give the weight, such as pounds=100.')));
    case 'vacate':
      return vacate(ctx, bearer, abilityUse.area);
    case 'half damage':
    case 'difficult terrain':
      return undefined;
  }
}

/** Plays one part other than damage, which `Blows` gathers so that it is mitigated once. */
export function applyPart(
  ctx: StepContext<Sheet>,
  abilityUse: AbilityUse,
  part: Part,
  bearer: Creature<Sheet>,
  margin: number,
): void {
  const { ability, options } = abilityUse;
  const actor = ctx.creature(abilityUse.actor.id);
  if (part.kind === 'reminder') return ctx.tell({ text: `${ability.name}: ${part.text}`, about: [actor.id] });
  if (part.kind === 'shift') {
    const gait = { allowance: part.tiles ?? 1, provokes: false };
    return whyCannotShift(ctx.state, actor) ? undefined : moveAsAsked(ctx, actor, gait, 'shifts', []);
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
    case 'pull':
      return force(
        ctx,
        bearer,
        actor,
        part.kind,
        Number(options.push ?? part.tiles ?? 1 + Math.floor(statOf(actor.sheet, 'strength') / 2)),
      );
    case 'manoeuvre':
      return manoeuvre(ctx, abilityUse, part.name, bearer, margin);
    default:
      return undefined;
  }
}
