/** Adds casting to the game's other hooks into the kernel. */

import { passActionTime } from '../../../features/clock/clock';
import type { Activity, Part } from '../../../model/activity';
import { areEnemies, type Creature } from '../../../model/creature';
import type { Modifier } from '../../../model/modifier';
import { stageOf, type PlayState } from '../../../model/state';
import { giveFrom } from '../../../rules/activity/parts';
import { changedUse, targetOf } from '../../../rules/activity/use';
import { isInside, zoneLeftBy } from '../../../rules/activity/zones';
import { playedOf } from '../../../rules/activity-text/played';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import type { Action } from '../../../rules/system/actions';
import type { ActivityRules, ActivityUse, ZoneRules } from '../../../rules/system/activities';
import { tilesApart } from '../creature/senses';
import { has } from '../creature/statuses';
import { is2024 } from '../house';
import type { Sheet } from '../sheet/sheet';
import { valuesOf } from '../words/own-parts';
import { choicesIn } from '../words/provisos';
import { FEET_A_TILE } from '../words/scores';
import { settingsOf } from '../words/settings';
import { TERMS } from '../words/terms';
import { aimedAtNamed } from './aiming';
import { counterSpell, dispel, offerCounters, stopsDarts } from './answers';
import { brand } from './branding';
import { castingIn, castingOf, castingOptions, stillAtWork, type SpellUse } from './casting';
import { asChosen } from './choosing';
import { rollDamage } from './dice-rules';
import { divide } from './dividing';
import { ram } from './further-targets';
import { healFully, resistsCure } from './healing';
import { keepUp, liftMark } from './lasting';
import { hasPart, originOf } from './origin';
import { endOnCasting, whyBeyondReach, whyNoMagicItems } from './reach';
import { withAttackManners } from './manners';
import { asCast, withDoubledDice } from './scaling';
import { spendSlot, whyCannotCast, whyOneSpellTooMany } from './slots';

type Use = ActivityUse<Sheet>;

const RITUAL_SECONDS = 600;

const ZONES_2014: ZoneRules = {
  catchesAsItMoves: false,
  actsOnceATurn: false,
  unsaved: ['half speed', 'heavily obscured', 'shakes concentration', 'rouses', 'blinds attackers briefly'],
  lingering: ['prone'],
};
const ZONES_2024: ZoneRules = { ...ZONES_2014, catchesAsItMoves: true, actsOnceATurn: true };

const hasLevel = (activity: Activity): boolean => settingsOf(activity).spell !== undefined;

/** Of those in its area, a spell for so many creatures takes the ones that are named, or else the first. */
function chosenIn({ activity, area, targets, declared }: Use): Use['targets'] {
  const { targets: most } = settingsOf(activity);
  if (!area || !most) return targets;
  const named = targets.filter(({ id }) => declared.targets.some((each) => each.id === id));
  return (named.length > 0 ? named : targets).slice(0, most);
}

/** A creature that a spell has knocked down does not get up as the spell ends. */
const holderOf: Use['holderOf'] = ({ name }) => (name === 'prone' ? null : undefined);

function prepare(use: Use): Use {
  const { actor, options } = use;
  if (!hasLevel(use.activity)) return use;
  const casting = castingOf(actor, use.activity, options);
  const earlier = casting.by === 'again' ? stillAtWork(actor, use.activity) : undefined;
  const choice = options.choice ?? earlier?.choice ?? choicesIn(use.activity)[0];
  const cast: SpellUse = changedUse(use, {
    activity: asCast(actor, choice ? asChosen(use.activity, String(choice)) : use.activity, casting),
    continues: casting.by === 'again',
  });
  cast.casting = casting;
  cast.holderOf = holderOf;
  if (settingsOf(use.activity).waits && !cast.continues)
    return changedUse(cast, { targets: [actor], scenery: [] });
  // A zone that is moved does nothing new to those who were in it already.
  const zone = cast.continues && use.area && zoneLeftBy(actor, use.activity);
  cast.targets = zone ? chosenIn(cast).filter((target) => !isInside(zone, target)) : chosenIn(cast);
  return cast;
}

function whyTooManyTargets({ activity, targets, area }: Use): string | undefined {
  const { rays, bursts, targets: limit } = settingsOf(activity);
  // With no map, those whom a burst catches are named after its target.
  if (bursts && !targets[0]?.at) return undefined;
  const isLimited =
    !activity.area && (activity.test === 'attack' || (hasLevel(activity) && playedOf(activity) !== 'text'));
  const most = rays ?? limit ?? (isLimited ? 1 : Infinity);
  return !area && !activity.sequence && targets.length > most
    ? `${activity.name} takes ${most === 1 ? 'one target' : `at most ${most} targets`}, not ${targets.length}.`
    : undefined;
}

function whyTooFarApart({ activity, targets: [first, ...others] }: Use): string | undefined {
  const { spread } = settingsOf(activity);
  const stray = spread && first && others.find((other) => (tilesApart(first, other) ?? 0) > spread);
  return stray ? `${stray.name} is more than ${spread * FEET_A_TILE} feet from ${first.name}.` : undefined;
}

function whyBadlyAimed(state: PlayState<Sheet>, use: Use, target: Creature | undefined): string | undefined {
  // An area passes over those whom it cannot reach.
  if (target) return (use.area ?? settingsOf(use.activity).areas) ? undefined : whyBeyondReach(use, target);
  return (
    whyOneSpellTooMany(state, use.actor, use.activity, castingIn(use)) ??
    whyTooManyTargets(use) ??
    whyTooFarApart(use)
  );
}

function begin(ctx: StepContext<Sheet>, use: Use): boolean {
  const casting = castingIn(use);
  if (!casting) return true;
  if (casting.by === 'again') {
    liftMark(ctx, use);
    return true;
  }
  if (casting.by === 'ritual' && stageOf(ctx.state) === 'fighting')
    ctx.forbid('A ritual takes ten minutes, which is too long in a fight.');
  else if (casting.by === 'ritual') passActionTime(ctx, RITUAL_SECONDS);
  // An invisibility that attacking ends is also ended by casting.
  if (has(use.actor, 'invisible'))
    endEffectsWhere(
      ctx,
      ({ name, endsOn }, { id }) => id === use.actor.id && name === 'invisible' && endsOn === 'attack',
    );
  const giveBack = spendSlot(ctx, use, casting);
  const countered = offerCounters(ctx, use, casting.level);
  if (countered === 'by a save') giveBack();
  if (!countered) endOnCasting(ctx, use);
  return !countered;
}

/** A spell that harms is not offered against a friend, nor one that raises a defence against a hit that would land anyway. */
function isWorthOffering(
  { actor, activity }: Use,
  other: Creature | undefined,
  hitsDespite: ((modifiers: Modifier[]) => boolean) | undefined,
): boolean {
  if (!hasLevel(activity)) return true;
  if (hasPart(activity, 'counters the spell')) return false;
  if (targetOf(TERMS, activity) === 'foe') return !!other && areEnemies(actor, other);
  const modifiers = (activity.effect ?? []).flatMap((part) =>
    part.kind === 'modifier' ? part.modifier : [],
  );
  return modifiers.length === 0 || !hitsDespite?.(modifiers);
}

/** A spell that is cast on a hit adds to that hit, so its dice are doubled if the hit was critical. */
function criticalSmite({ facts }: StepContext<Sheet>, { actor, activity }: Use): Part[] | undefined {
  if (activity.trigger?.on !== 'hits' || !hasLevel(activity)) return undefined;
  const attack = facts
    .flatMap((fact) => (fact.type === 'rolled' && fact.test ? fact.test : []))
    .findLast(({ kind, by }) => kind === 'attack' && by === actor.id);
  if (attack?.outcome !== 'critical') return undefined;
  return activity.effect?.map(withDoubledDice);
}

function applyPart(ctx: StepContext<Sheet>, use: Use, part: Part, bearer: Creature<Sheet>): boolean {
  if (part.kind === 'heal') return healFully(ctx, use, part, bearer);
  if (part.kind === 'clear') return resistsCure(ctx, part, bearer);
  if (part.kind !== 'own') return false;
  if (valuesOf(part, 'counters the spell')) counterSpell(ctx, use, bearer);
  else if (valuesOf(part, 'dispels')) dispel(ctx, use, bearer);
  else if (valuesOf(part, 'stops magic missile')) {
    // Any effect that the spell has given says so already.
    if (!stopsDarts(bearer)) giveFrom(ctx, use, bearer, part, { name: use.activity.name });
  } else return valuesOf(part, 'pool') !== undefined;
  return true;
}

function actionOf(activity: Activity, usual: Action<Sheet>): Action<Sheet> {
  const isText = hasLevel(activity) && playedOf(activity) === 'text';
  return {
    ...usual,
    // A spell that is only shown takes whatever names the DM gives, for the log.
    ...(isText && { targeted: true }),
    ...((isText || activity.zone || settingsOf(activity).areas || settingsOf(activity).waits) && {
      needsNoTarget: true,
    }),
    ...(activity.area && {
      perform: (ctx, use) => usual.perform(ctx, aimedAtNamed(ctx, activity, use)),
    }),
  };
}

export const withCasting = (rules: ActivityRules<Sheet>): ActivityRules<Sheet> => ({
  ...rules,
  action: (activity, usual) => actionOf(activity, rules.action?.(activity, usual) ?? usual),
  options: (activity, usual) => [...castingOptions(activity), ...(rules.options?.(activity, usual) ?? usual)],
  prepare(state, use) {
    const cast = prepare(use);
    return rules.prepare?.(state, cast) ?? cast;
  },
  pay:
    rules.pay &&
    ((ctx, activity, declared) => {
      const { actor, options } = declared;
      const casting = settingsOf(activity).again && castingOf(actor, activity, options);
      rules.pay?.(ctx, casting ? asCast(actor, activity, casting) : activity, declared);
    }),
  whyNotReady: (use) => [whyCannotCast(use), whyNoMagicItems(use), ...(rules.whyNotReady?.(use) ?? [])],
  whyNotAimed: (state: PlayState<Sheet>, use, target) =>
    whyBadlyAimed(state, use, target) ?? rules.whyNotAimed?.(state, use, target),
  mayReact: (state, use, other, hitsDespite) =>
    isWorthOffering(use, other, hitsDespite) && (rules.mayReact?.(state, use, other, hitsDespite) ?? true),
  begin: (ctx, use) => (rules.begin?.(ctx, use) ?? true) && begin(ctx, use),
  divide,
  // Several areas cannot be pointed at with one tile, so the DM names whom they are to catch.
  aim: (state, activity, actor, options) =>
    settingsOf(activity).areas ? { kind: 'creatures' } : rules.aim?.(state, activity, actor, options),
  spares: (use, target) => !!whyBeyondReach(use, target) || !!rules.spares?.(use, target),
  attack: rules.attack && withAttackManners(rules.attack),
  confirm(ctx, use, result) {
    const before = ctx.creature(use.actor.id);
    const settled = rules.confirm?.(ctx, use, result) ?? result;
    brand(ctx, before, settled);
    return settled;
  },
  rollDamage: (ctx, use, plan, landing) =>
    rollDamage(ctx, use, plan) ?? rules.rollDamage?.(ctx, use, plan, landing),
  beforeEffect: (ctx, use) => criticalSmite(ctx, use) ?? rules.beforeEffect?.(ctx, use),
  originOf: (use) => originOf(use.activity) ?? rules.originOf?.(use),
  zoneRules: (house) => (is2024(house) ? ZONES_2024 : ZONES_2014),
  applyPart: (ctx, use, part, bearer, landing) =>
    applyPart(ctx, use, part, bearer) || !!rules.applyPart?.(ctx, use, part, bearer, landing),
  afterUse(ctx, use) {
    if (castingIn(use) && !use.continues) keepUp(ctx, use);
    ram(ctx, use);
    rules.afterUse?.(ctx, use);
  },
});
