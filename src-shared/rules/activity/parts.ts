/** Applies the parts of a line other than damage: healing, conditions, modifiers, counters and movement. */

import { dequal } from 'dequal';
import { pick } from 'es-toolkit';
import type { Activity, Part, PartOf } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { Lasts } from '../../model/duration';
import type { Effect } from '../../model/effect';
import { clamp } from '../../util/clamp';
import { fromTo, normalized } from '../../util/text';
import { makeRoll } from '../breakdown';
import { MOST_OF_A_COUNTER } from '../common-sheet';
import type { StepContext } from '../context';
import { grantTempHp, heal, type Healing } from '../damage';
import { durationOf } from '../durations';
import { endEffectsWhere, giveEffect } from '../effects';
import { keyOf } from '../repertoire';
import { counterOf, setCount } from '../resources';
import { concentrateOn } from '../sustained';
import type { Landing } from '../system/activities';
import { planAmount, saveOf, tagsOf } from './plans';
import type { AnyUse } from './use';

const FOR_GOOD: Lasts = { kind: 'lasting' };
const UNTIL_YOUR_NEXT_TURN_ENDS: Lasts = { kind: 'turn', edge: 'end', whose: 'your' };

type Ending = Pick<Part, 'lasts' | 'saveEnds' | 'whileUserStands' | 'endsOn' | 'escapeDc'>;

/** A condition stays until something ends it. A modifier that is given no end lasts until its user's next turn ends. */
export function lastsOf(part: Ending & Pick<Part, 'kind'>, concentration: boolean | undefined): Lasts {
  const hasEnd =
    part.saveEnds || part.whileUserStands || part.endsOn || part.escapeDc !== undefined || concentration;
  return part.lasts ?? (hasEnd || part.kind === 'condition' ? FOR_GOOD : UNTIL_YOUR_NEXT_TURN_ENDS);
}

/** Gives an effect with the ends that its part and its activity call for. One that has a duration of its own keeps it. */
export function giveFrom<Sheet>(
  ctx: StepContext<Sheet>,
  use: AnyUse<Sheet>,
  bearer: Creature,
  part: Ending & Pick<Part, 'kind'>,
  effect: Pick<Effect, 'name'> & Partial<Effect>,
): void {
  const { actor, activity } = use;
  const holder = use.holderOf?.(part);
  const lasts = holder ? FOR_GOOD : lastsOf(part, activity.concentration);
  const duration = effect.duration ?? durationOf(ctx, lasts, actor, bearer);
  if (!duration) return;
  const heldBy =
    holder !== undefined
      ? holder
      : actor && activity.concentration
        ? concentrateOn(ctx, actor.id, activity.name)
        : actor && part.whileUserStands && { creature: actor.id };
  const given: Omit<Effect, 'id'> = { name: effect.name, source: actor?.id ?? null, ongoing: null, duration };
  if (heldBy) given.heldBy = heldBy;
  const own = use.actor && ctx.system.combat.activities.originOf?.(use);
  if (own) given.own = own;
  if (part.saveEnds) {
    const { against, dc } = { ...saveOf(ctx.system.combat.activities.terms, use), ...part.saveEnds };
    given.save = { against, dc, group: `${ctx.stepId} ${keyOf(activity)} ${against} ${dc}` };
    if (part.saveEnds.onDamage) given.save.onDamage = true;
    if (part.saveEnds.worse) given.save.worse = part.saveEnds.worse;
    const tags = tagsOf(ctx.system, use);
    if (tags?.length) given.save.tags = [...tags];
  }
  if (part.endsOn) given.endsOn = part.endsOn;
  if (part.escapeDc !== undefined) given.escapeDc = part.escapeDc;
  giveEffect(ctx, bearer.id, Object.assign(given, effect));
}

/** Rolls an amount of healing or temporary hit points. */
export function rollGain<Sheet>(
  ctx: StepContext<Sheet>,
  use: AnyUse<Sheet>,
  { kind, amount }: PartOf<'heal' | 'temp'>,
): Pick<Healing, 'amount' | 'lines'> {
  const { actor, activity } = use;
  const request = {
    purpose: kind === 'heal' ? 'healing' : 'temporary hit points',
    subject: actor?.id ?? null,
    label: actor ? `${actor.name}’s ${activity.name}` : activity.name,
  };
  const plan = planAmount(ctx.system, ctx.state, use, amount);
  const { total, lines } = makeRoll(ctx, plan, use.requestFor?.(request, 'healing') ?? request);
  return { amount: Math.max(0, total), lines };
}

function changeCounter<Sheet>(
  ctx: StepContext<Sheet>,
  bearer: Creature,
  { name: typed, by }: PartOf<'counter'>,
): void {
  const { name = typed, left = 0, max = MOST_OF_A_COUNTER } = counterOf(bearer, typed) ?? {};
  const to = clamp(left + by, Math.min(0, left), Math.max(max, left));
  setCount(ctx, bearer.id, name, to);
  ctx.tell({
    text: `${bearer.name} ${by < 0 ? 'loses' : 'gains'} ${Math.abs(to - left)} ${name}`,
    aside: fromTo(left, to),
    about: [bearer.id],
  });
}

/** Whether two parts are modifiers or resistances that have the same bearer and the same ends. */
function endsAlike(part: Part, other: Part): boolean {
  const endsOf = (each: Part): object =>
    pick(each, ['self', 'lasts', 'saveEnds', 'whileUserStands', 'endsOn', 'escapeDc']);
  return (other.kind === 'modifier' || other.kind === 'resistance') && dequal(endsOf(part), endsOf(other));
}

function effectOf(
  { name }: Activity,
  parts: readonly Part[],
): Pick<Effect, 'name' | 'modifiers' | 'resistances'> {
  const modifiers = parts.flatMap((part) => (part.kind === 'modifier' ? part.modifier : []));
  const resistances = parts.flatMap((part) => (part.kind === 'resistance' ? part.resistance : []));
  return { name, ...(modifiers.length > 0 && { modifiers }), ...(resistances.length > 0 && { resistances }) };
}

/** `gain` gives the roll of a part that heals, which serves all of a use's targets. */
export function applyPart<Sheet>(
  ctx: StepContext<Sheet>,
  use: AnyUse<Sheet>,
  part: Part,
  line: readonly Part[],
  bearer: Creature<Sheet>,
  landing: Landing,
  gain: (part: PartOf<'heal' | 'temp'>) => Pick<Healing, 'amount' | 'lines'>,
): void {
  const { activities } = ctx.system.combat;
  const { activity } = use;
  const user = use.actor && ctx.creature(use.actor.id);
  if (part.kind === 'note')
    return ctx.tell({ text: `${activity.name}: ${part.text}`, about: [(user ?? bearer).id] });
  if (part.kind === 'shift')
    return user
      ? activities.shift(ctx, user, part.tiles, use.area ? undefined : use.aimedAt.at(-1))
      : undefined;
  if (bearer.life === 'dead' && !activities.reachesTheDead?.(part)) return undefined;
  if (use.actor && activities.applyPart?.(ctx, use, part, bearer, landing)) return undefined;
  switch (part.kind) {
    case 'heal':
      return heal(ctx, { target: bearer.id, by: user?.id ?? null, ...gain(part) });
    case 'temp': {
      // Temporary hit points do not add up: the greater amount stands.
      const { amount, lines } = gain(part);
      return grantTempHp(ctx, {
        target: bearer.id,
        by: null,
        amount: Math.max(amount, bearer.tempHp),
        lines,
      });
    }
    case 'condition':
      return giveFrom(ctx, use, bearer, part, {
        name: part.name,
        ongoing: part.ongoing ?? null,
        ...pick(part, ['ongoingType', 'implies']),
      });
    case 'modifier':
    case 'resistance': {
      const together = activities.countsOncePerName ? line.filter((other) => endsAlike(part, other)) : [part];
      return together[0] === part
        ? giveFrom(ctx, use, bearer, part, effectOf(activity, together))
        : undefined;
    }
    case 'clear':
      return endEffectsWhere(
        ctx,
        ({ name }, { id }) => id === bearer.id && normalized(name) === normalized(part.name),
      );
    case 'counter':
      return changeCounter(ctx, bearer, part);
    case 'push':
    case 'pull':
      return activities.force(ctx, bearer, user ?? use.originFor?.(bearer) ?? bearer, part.kind, part.tiles);
    default:
      return undefined;
  }
}
