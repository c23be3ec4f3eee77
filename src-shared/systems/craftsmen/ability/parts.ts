import type { Span } from '../../../play/commands';
import { durationFor, endEffectsWhere, giveEffect } from '../../../play/effects';
import { mend, settleLife } from '../../../play/health';
import type { Ruling } from '../../../play/ruling';
import { stageOf, type Creature, type Duration, type Effect } from '../../../play/state';
import { makeRoll, planned } from '../../../play/working';
import { refuse } from '../../../refusal';
import { charge } from '../charge';
import { disarm } from '../disarming';
import { fall, force, stumble, vacate } from '../forced';
import { breakGrapple, grapple } from '../grapple';
import { lift } from '../lifting';
import { speedOf } from '../modifiers';
import type { Sheet } from '../sheet';
import { statBonus } from '../stat-bonus';
import { statOf } from '../stats';
import { requireUnseen } from '../stealth';
import { moveAsAsked, whyCannotShift } from '../walking';
import type { Deed } from './deed';
import type { Lasts, Manoeuvre, Part } from './phrases';
import { STANCE } from './uses';

const UNTIL_YOUR_NEXT_TURN_ENDS: Lasts = { kind: 'turn', edge: 'end', whose: 'your' };

/** Null for what is over as soon as it begins, since there are no more turns to count once the fight is done. */
export function durationOf(
  ruling: Ruling<Sheet>,
  lasts: Lasts | null,
  user: Creature,
  bearer: Creature,
): Duration | null {
  if (!lasts) return { kind: 'lasting' };
  const stage = stageOf(ruling.state);
  if (stage !== 'fighting' && lasts.kind === 'this-turn')
    return { kind: 'turn', edge: 'end', creature: user.id, creatureName: user.name, turns: 0 };
  if (stage === 'ended' && lasts.kind === 'turn') return null;
  const span: Span =
    lasts.kind === 'turn'
      ? { kind: 'turn', edge: lasts.edge, creature: lasts.whose === 'your' ? user.id : null, count: 1 }
      : lasts;
  return durationFor(ruling, span, bearer);
}

/** Enters a stance in place of any other. Gives the parts of its effect that are not its own lasting modifiers. */
export function takeStance(ruling: Ruling<Sheet>, { actor, ability }: Deed): Part[] {
  const modifiers = ability.effect.flatMap((part) =>
    part.kind === 'modifier' && !part.lasts ? { what: part.what, amount: part.amount } : [],
  );
  endEffectsWhere(ruling, ({ bond }, bearer) => bond === STANCE && bearer.id === actor.id);
  giveEffect(ruling, actor.id, {
    name: ability.name,
    source: actor.id,
    ongoing: null,
    duration: { kind: 'fight' },
    modifiers,
    bond: STANCE,
  });
  return ability.effect.filter(({ kind, lasts }) => kind !== 'modifier' || lasts);
}

function heal(
  ruling: Ruling<Sheet>,
  { actor, ability }: Deed,
  { amount }: Extract<Part, { kind: 'heal' }>,
  { id, name }: Creature,
): void {
  const { dice, bonuses } = planned(amount.formula, ability.name);
  const plan = { dice, bonuses: [...bonuses, statBonus(actor.sheet, amount.stat ?? 'none')] };
  const { total, lines } = makeRoll(ruling, plan, {
    purpose: 'healing',
    subject: actor.id,
    label: `${actor.name}’s ${ability.name}`,
  });
  const change = mend(ruling, id, Math.max(0, total), actor.id);
  ruling.tell({
    text: `${name} is healed for ${Math.max(0, total)}`,
    aside: change.text,
    about: [id],
    working: [[...lines, change.line]],
  });
  settleLife(ruling, id);
}

function manoeuvre(
  ruling: Ruling<Sheet>,
  deed: Deed,
  name: Manoeuvre,
  bearer: Creature<Sheet>,
  margin: number,
): void {
  const { actor, options } = deed;
  const speed = speedOf(bearer);
  switch (name) {
    case 'grapple':
      return grapple(ruling, actor.id, bearer.id);
    case 'release':
      return breakGrapple(ruling, actor.id, bearer.id);
    case 'break free':
      return breakGrapple(ruling, bearer.id, actor.id);
    case 'disarm':
      return disarm(ruling, bearer);
    case 'stumble':
      return stumble(ruling, bearer, actor.id);
    case 'charge':
      return charge(ruling, deed, bearer);
    case 'leap':
      return moveAsAsked(
        ruling,
        bearer,
        { allowance: speed, provokes: true, climbs: true, leaps: true },
        'crosses',
        deed.aimedAt,
      );
    case 'climb':
      return moveAsAsked(
        ruling,
        bearer,
        { allowance: Math.min(margin, speed - 1), provokes: true, climbs: true },
        'climbs',
        deed.aimedAt,
      );
    case 'fall':
      return fall(
        ruling,
        bearer.id,
        options.feet === undefined ? undefined : Number(options.feet),
        options.damage?.toString(),
      );
    case 'lift':
      return lift(ruling, bearer, Number(options.pounds ?? refuse('Give the weight, such as pounds=100.')));
    case 'vacate':
      return vacate(ruling, bearer, deed.area);
    case 'half damage':
    case 'difficult terrain':
      return undefined;
  }
}

/** Plays one part other than damage, which `Blows` gathers so that it is mitigated once. */
export function applyPart(
  ruling: Ruling<Sheet>,
  deed: Deed,
  part: Part,
  bearer: Creature<Sheet>,
  margin: number,
): void {
  const { ability, options } = deed;
  const actor = ruling.creature(deed.actor.id);
  if (part.kind === 'reminder')
    return ruling.tell({ text: `${ability.name}: ${part.text}`, about: [actor.id] });
  if (part.kind === 'shift') {
    const gait = { allowance: part.tiles ?? 1, provokes: false };
    return whyCannotShift(ruling.state, actor) ? undefined : moveAsAsked(ruling, actor, gait, 'shifts', []);
  }
  if (bearer.life === 'dead') return undefined;
  const give = (effect: Pick<Effect, 'name' | 'ongoing' | 'modifiers'>, lasts: Lasts | null): void => {
    const duration = durationOf(ruling, lasts, actor, bearer);
    if (duration) giveEffect(ruling, bearer.id, { ...effect, source: actor.id, duration });
  };
  switch (part.kind) {
    case 'heal':
      return heal(ruling, deed, part, bearer);
    case 'status':
      if (part.name === 'hiding') requireUnseen(ruling, bearer);
      if (part.name === 'hiding' && stageOf(ruling.state) !== 'fighting')
        return give({ name: 'stealthed', ongoing: null }, null);
      return give({ name: part.name, ongoing: part.ongoing }, part.lasts);
    case 'modifier': {
      const modifiers = [{ what: part.what, amount: part.amount }];
      return give({ name: ability.name, ongoing: null, modifiers }, part.lasts ?? UNTIL_YOUR_NEXT_TURN_ENDS);
    }
    case 'push':
    case 'pull':
      return force(
        ruling,
        bearer,
        actor,
        part.kind,
        Number(options.push ?? part.tiles ?? 1 + Math.floor(statOf(actor.sheet, 'strength') / 2)),
      );
    case 'manoeuvre':
      return manoeuvre(ruling, deed, part.name, bearer, margin);
    default:
      return undefined;
  }
}
