/**
 * The interpreter. It plays one use of an activity from start to end: its First line, interruptions, the test, its Effect
 * and any zone. Every ability of every game goes through here, and so does every trap, affliction and enchantment.
 */

import { partition } from 'es-toolkit';
import type { Activity, Part, Timing } from '../../model/activity';
import { isBloodied, type Creature } from '../../model/creature';
import { findCreature } from '../../model/state';
import { namesOf } from '../../util/text';
import type { StepContext } from '../context';
import { endEarly } from '../effects';
import { recover, rollRecharge, spend } from '../resources';
import { stopConcentrating } from '../sustained';
import type { Use } from '../system/actions';
import type { ActivityUse } from '../system/activities';
import { lineFor, rollAttack, wasStopped } from './attack';
import { EffectApplier, type Report } from './effect-applier';
import { readinessObjections, targetingObjections, whyOutOfReach } from './legality';
import { PLAINLY, provisoHolds } from './plans';
import { answersTo, react, type Occasion } from './reactions';
import { rollSaves } from './saving';
import { playSequence } from './sequence';
import { changedUse, isForTheUser, useOf, type AnyUse } from './use';
import { endTurnInZones, enterZones, isSaveOnlyForZone, openZone } from './zones';

/** Applies one line to a creature, with no test. */
export function applyLine<Sheet>(
  ctx: StepContext<Sheet>,
  use: AnyUse<Sheet>,
  id: string,
  line: readonly Part[],
): void {
  new EffectApplier(ctx, use).onCreature(id, line);
}

/** Offers whatever comes before an attack. Gives the use as it then stands, or null if it has been stopped. */
function afterInterruptions<Sheet>(
  ctx: StepContext<Sheet>,
  use: ActivityUse<Sheet>,
): ActivityUse<Sheet> | null {
  const { activities, movement } = ctx.system.combat;
  const { actor, targets, range, area } = use;
  const stateBefore = ctx.state;
  activities.beforeAttack?.(ctx, use);
  for (const { id } of targets)
    react(ctx, play, { on: 'attacked', timing: 'action', owner: id, other: actor.id });
  if (ctx.state === stateBefore) return use;

  const now = ctx.creature(actor.id);
  const stillThere = targets
    .filter(
      (was) =>
        area ||
        !whyOutOfReach(movement, ctx.state, now, range, ctx.creature(was.id)) ||
        whyOutOfReach(movement, ctx.state, actor, range, was),
    )
    .map(({ id }) => ctx.creature(id));
  if (wasStopped(ctx, actor) || (stillThere.length === 0 && targets.length > 0)) {
    ctx.tell({ text: `${actor.name}’s attack comes to nothing`, about: [actor.id] });
    return null;
  }
  return changedUse(use, { actor: now, targets: stillThere });
}

/** Makes the activity's test, plays the lines that follow from it, and gives the ids of all that it took effect on. */
function makeTest<Sheet>(
  ctx: StepContext<Sheet>,
  use: AnyUse<Sheet>,
  applier: EffectApplier<Sheet>,
): string[] {
  const { activity, targets, scenery } = use;
  if (activity.test === 'attack')
    return targets.length + scenery.length > 0 ? rollAttack(ctx, play, use, applier) : [];
  if (activity.test === 'save' && !isSaveOnlyForZone(activity)) return rollSaves(ctx, use, applier);
  const everything = [...targets, ...scenery].map(({ id }) => id);
  if (activity.test === 'save') return everything;
  const check = activity.test && use.actor && ctx.system.combat.activities.check?.(ctx, use);
  if (!check) return everything;
  const outcome = check.success ? 'success' : 'failure';
  if (check.margin !== undefined)
    for (const { id } of targets)
      applier.onCreature(id, lineFor(activity, outcome), { outcome, margin: check.margin });
  return check.success ? everything : [];
}

/** A use with a headline of its own is told even where it needs no roll and deals no damage. */
const reportFor = <Sheet>(
  { activity, headline }: AnyUse<Sheet>,
  { id, name }: Creature,
): Report | undefined =>
  headline && !activity.test ? (dealt) => ({ text: headline(name, true, dealt), about: [id] }) : undefined;

function playEffect<Sheet>(ctx: StepContext<Sheet>, use: AnyUse<Sheet>, applier: EffectApplier<Sheet>): void {
  const { actor, activity, targets, scenery, isIncidental } = use;
  const effect = (use.actor && ctx.system.combat.activities.beforeEffect?.(ctx, use)) || activity.effect;
  if (!effect) return;
  for (const { id } of targets) {
    // An enchantment adds nothing to a blow that has already killed.
    const isSpared = isIncidental && ctx.creature(id).life === 'dead';
    applier.onCreature(
      id,
      isSpared ? effect.filter(({ self }) => self) : effect,
      PLAINLY,
      reportFor(use, ctx.creature(id)),
    );
  }
  for (const thing of scenery) applier.onScenery(thing, effect);
  if (actor && targets.length === 0) applier.onCreature(actor.id, effect.filter(isForTheUser));
}

/** Plays an activity that no creature uses, such as a trap's, and gives the ids of all that it took effect on. */
export function playWithoutUser<Sheet>(ctx: StepContext<Sheet>, use: AnyUse<Sheet>): string[] {
  const applier = new EffectApplier(ctx, use);
  const affected = makeTest(ctx, use, applier);
  playEffect(ctx, use, applier);
  return affected;
}

/** Plays the First line, which may move the user, and so comes before the aim is judged. */
function takeAim<Sheet>(ctx: StepContext<Sheet>, opening: ActivityUse<Sheet>): ActivityUse<Sheet> {
  const { system } = ctx;
  const { activity, actor, declared, requestFor, headline } = opening;
  for (const objection of readinessObjections(system, opening)) ctx.forbid(objection);
  if (activity.first) applyLine(ctx, opening, actor.id, activity.first);
  const use = activity.first
    ? {
        ...useOf(system, ctx.state, activity, { ...declared, actor: ctx.creature(actor.id) }),
        requestFor,
        headline,
      }
    : opening;
  for (const objection of targetingObjections(system, ctx.state, use)) ctx.forbid(objection);
  return use;
}

/** Leaves out the targets that an activity does nothing to, such as the undead. */
function withoutUnaffected<Sheet>(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>): ActivityUse<Sheet> {
  const { name, only } = use.activity;
  const { spares } = ctx.system.combat.activities;
  if (only === undefined && !use.targets.some((target) => spares?.(use, target))) return use;
  const [targets, others] = partition(
    [...use.targets],
    (target) => !spares?.(use, target) && provisoHolds(ctx.system, ctx.state, use, only, target),
  );
  // The hidden get a line of their own, so that the players can be told of the rest.
  for (const some of use.isIncidental ? [] : partition(others, ({ hidden }) => !hidden))
    if (some.length > 0)
      ctx.tell({ text: `${name} does nothing to ${namesOf(some)}`, about: some.map(({ id }) => id) });
  return changedUse(use, { targets });
}

/** Plays a use from its interruptions to its Effect line. Gives the use as it then stands, or null if it was stopped. */
function land<Sheet>(ctx: StepContext<Sheet>, aimed: ActivityUse<Sheet>): ActivityUse<Sheet> | null {
  const { activity, actor, isIncidental } = aimed;
  const reached = activity.test === 'attack' && !isIncidental ? afterInterruptions(ctx, aimed) : aimed;
  if (!reached) return null;
  const use = withoutUnaffected(ctx, reached);

  if (reached.targets.length + use.scenery.length === 0 && !activity.zone && !isIncidental)
    ctx.tell({ text: `${activity.name} catches nobody`, about: [actor.id] });
  if (activity.sequence) playSequence(ctx, play, use);
  const applier = new EffectApplier(ctx, use);
  const tookEffect = makeTest(ctx, use, applier).length > 0 || !activity.test;
  if ((activity.test === 'attack' || activity.test === 'save') && !isIncidental)
    endEarly(ctx, actor, 'attack');
  if (tookEffect && activity.reliable) spend(ctx, actor.id, activity);
  playEffect(ctx, use, applier);
  return use;
}

/** Plays a use whose action has been paid for. */
export function play<Sheet>(ctx: StepContext<Sheet>, given: ActivityUse<Sheet>): void {
  const { activities } = ctx.system.combat;
  const { activity, actor, isIncidental } = given;
  if (isIncidental && activity.first) applyLine(ctx, given, actor.id, activity.first);
  const aimed = isIncidental ? given : takeAim(ctx, given);
  if (!activity.reliable) spend(ctx, actor.id, activity);
  if (activity.concentration && !aimed.continues) stopConcentrating(ctx, actor.id);
  if (!isIncidental && activities.begin?.(ctx, aimed) === false) return;
  const pieces = activities.divide?.(ctx, aimed);
  if (pieces) for (const piece of pieces) land(ctx, piece);
  const use = pieces ? aimed : land(ctx, aimed);
  if (!use) return;
  if (activity.zone) openZone(ctx, use);
  if (!isIncidental) activities.afterUse?.(ctx, use);
}

/** Plays an activity as it was declared, for no action. */
export function carryOut<Sheet>(ctx: StepContext<Sheet>, activity: Activity, declared: Use<Sheet>): void {
  play(ctx, useOf(ctx.system, ctx.state, activity, declared));
}

/** Sets off whatever answers something that is no attack, such as a foe's move. */
export function trigger<Sheet>(
  ctx: StepContext<Sheet>,
  occasion: Omit<Occasion<Sheet>, 'timing'>,
  ...timings: Timing[]
): void {
  if (!answersTo(ctx, occasion.owner, occasion.on)) return;
  for (const timing of timings) react(ctx, play, { ...occasion, timing });
}

/** The kernel's part of the start of a turn: what comes back, what happens by itself, and the zones that it stands in. */
export function startTurn<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  recover(ctx, [ctx.creature(id)], 'turn');
  rollRecharge(ctx, id);
  trigger(ctx, { on: 'turn-starts', owner: id, other: null }, 'automatic', 'action', 'reaction');
  setOffAuras(ctx, id);
  enterZones(ctx, id);
}

/** Only a field says who is in range of an aura. */
function setOffAuras<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  if (!ctx.creature(id).at) return;
  for (const { id: owner, at } of ctx.state.creatures)
    if (owner !== id && at)
      trigger(ctx, { on: 'starts-near', owner, other: id }, 'automatic', 'action', 'reaction');
}

/** The kernel's part of the end of a turn. */
export function finishTurn<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  trigger(ctx, { on: 'turn-ends', owner: id, other: null }, 'automatic', 'action', 'reaction');
  endTurnInZones(ctx, id);
}

/** Sets off whatever answers a step's damage, from any source. The loop also reaches the facts that it adds itself. */
export function answerDamage<Sheet>(ctx: StepContext<Sheet>): void {
  if (!ctx.hasEmitted('hpChanged') && !(ctx.system.combat.damage?.hurt && ctx.hasEmitted('countSet'))) return;
  while (ctx.factsAnswered < ctx.facts.length) {
    const fact = ctx.facts[ctx.factsAnswered++];
    if (fact?.type === 'lifeChanged' && fact.from === 'up')
      trigger(ctx, { on: 'drops', owner: fact.creature, other: null }, 'automatic');
    if (fact?.type === 'harmed' && fact.counter && findCreature(ctx.state, fact.creature))
      trigger(ctx, { on: 'damaged', owner: fact.creature, other: fact.by }, 'automatic', 'reaction');
    const harmed =
      fact?.type === 'hpChanged' && fact.to < fact.from && findCreature(ctx.state, fact.creature);
    if (!harmed) continue;
    const { id: owner, maxHp } = harmed;
    trigger(ctx, { on: 'damaged', owner, other: fact.by }, 'automatic', 'reaction');
    if (isBloodied({ hp: fact.to, maxHp }) && !isBloodied({ hp: fact.from, maxHp }))
      trigger(ctx, { on: 'bloodied', owner, other: fact.by }, 'automatic', 'action', 'reaction');
  }
}
