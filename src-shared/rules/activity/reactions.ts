/** Plays the activities that have a trigger: those that are offered to the DM, and those that just happen. */

import { TRIGGERS, type Activity, type Timing, type Trigger } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { Modifier } from '../../model/modifier';
import { findCreature } from '../../model/state';
import { onceFor } from '../../util/memo';
import { attempt } from '../../util/refusal';
import type { StepContext } from '../context';
import { keyOf, repertoireOf } from '../repertoire';
import { distanceBetween } from '../space';
import type { ActivityUse, LentActivity } from '../system/activities';
import type { Terms } from '../system/terms';
import { readinessObjections, whyIllegal } from './legality';
import { changedUse, declaredOn, isBasicAttack, isCaught, targetOf, useOf, useOn } from './use';

/** Playing a use can set off a reaction, which is a use again. `perform.ts` hands this down, so that nothing imports it back. */
export type Play = <Sheet>(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>) => void;

/** Something that has happened to a creature, or is about to. */
export interface Occasion<Sheet> {
  on: Trigger;
  timing: Timing;
  owner: string;
  /** Whoever else is involved, such as the attacker. */
  other: string | null;
  /** The friend that it happened to. */
  ally?: string;
  /** The attack that it comes of. */
  attack?: ActivityUse<Sheet> | undefined;
  /** For a hit that has yet to land: whether these modifiers on its target would count against it, and not be enough. */
  hitsDespite?: ((modifiers: Modifier[]) => boolean) | undefined;
}

const TIMING_NAMES: Record<Timing, string> = {
  reaction: 'Reaction',
  action: 'Reaction, before its trigger',
  automatic: 'Automatic',
};

export const timingText = (terms: Terms, activity: Activity): string =>
  terms.card?.timing?.(activity) ?? TIMING_NAMES[activity.trigger?.timing ?? 'reaction'];

function isFutile<Sheet>({ test, effect = [] }: Activity, { hitsDespite }: Occasion<Sheet>): boolean {
  const modifiers = effect.flatMap((part) => (part.kind === 'modifier' ? part.modifier : []));
  const doesMore = test !== undefined || effect.some(({ kind }) => kind !== 'modifier' && kind !== 'note');
  return !doesMore && !!hitsDespite?.(modifiers);
}

/** Each reaction is offered once in a step, so two of them cannot set each other off for ever. */
function offer<Sheet>(
  ctx: StepContext<Sheet>,
  play: Play,
  activity: Activity,
  occasion: Occasion<Sheet>,
): void {
  const { system, state } = ctx;
  const { activities } = system.combat;
  const { on, owner, other, ally, attack } = occasion;
  const key = `immediate ${owner} ${keyOf(activity)}`;
  const foe = findCreature(state, other);
  const isFriendly = ['ally', 'anyone', 'self'].includes(targetOf(activities.terms, activity));
  const target = isFriendly ? (ally ?? owner) : foe?.id;
  if (key in ctx.answers || target === undefined) return;
  const declared = declaredOn(ctx.creature(owner), ctx.creature(target));
  if (whyIllegal(system, state, activity, declared)) return;
  const use = useOf(system, state, activity, declared);
  if (activities.mayReact?.(state, use, foe, occasion.hitsDespite) === false) return;

  const { name } = declared.actor;
  const timing = timingText(activities.terms, activity);
  const cause = attack ? ` The attack is ${attack.actor.name}’s ${attack.activity.name}.` : '';
  const answer = ctx.ask({
    key,
    about: owner,
    label: `Does ${name} use ${activity.name}?`,
    detail: `${timing}. Its trigger: ${TRIGGERS[on].toLowerCase()}.${cause}`,
    reaction: { activity, targets: use.targets.map(({ id }) => id), isFutile: isFutile(activity, occasion) },
    choices: [
      { value: 'use', label: `Use ${activity.name}` },
      { value: 'no', label: 'Not now' },
    ],
  });
  if (answer === 'no') return;
  activities.payToReact?.(ctx, use);
  ctx.tell({
    text: `${name} uses ${activity.name}`,
    aside: timing.toLowerCase(),
    deed: activity.name,
    about: [owner],
  });
  play(ctx, use);
}

/** The automatic answers to damage in a step. Otherwise two creatures with thorns would hurt each other without end. */
const answersIn = onceFor<object, Set<string>>(() => new Set());

function isFirstAnswer<Sheet>(
  ctx: StepContext<Sheet>,
  activity: Activity,
  { on, owner, other }: Occasion<Sheet>,
): boolean {
  if (on !== 'damaged' && on !== 'bloodied') return true;
  const answer = `${owner} ${keyOf(activity)} ${other}`;
  return !answersIn(ctx).has(answer) && !!answersIn(ctx).add(answer);
}

/** Who is in the middle of an automatic activity. One that moves or charges could otherwise set itself off without end. */
const busyIn = onceFor<object, Set<string>>(() => new Set());

const isWithWeapon = (attack: Activity): boolean =>
  isBasicAttack(attack) || !!attack.hit?.some((part) => part.kind === 'damage' && part.amount.weapons);

/** The triggers that only a creature on its feet answers. */
const OF_THE_STANDING: readonly Trigger[] = ['turn-starts', 'turn-ends', 'starts-near'];

/** An automatic activity is a separate effect, to which no stat or critical hit adds anything. */
function happen<Sheet>(
  ctx: StepContext<Sheet>,
  play: Play,
  { activity, weapon }: LentActivity,
  occasion: Occasion<Sheet>,
): void {
  const { system, state } = ctx;
  const { activities, movement } = system.combat;
  const { on, owner, other, attack } = occasion;
  const busy = busyIn(ctx);
  if (busy.has(owner)) return;
  const actor = ctx.creature(owner);
  const isOwnAttack = attack?.actor.id === owner;
  if (
    weapon !== undefined &&
    isOwnAttack &&
    !(activities.weaponsOf?.(attack).includes(weapon) ?? isWithWeapon(attack.activity))
  )
    return;
  const target: Creature<Sheet> = (activity.target !== 'self' && findCreature(state, other)) || actor;
  const isTooFar =
    (distanceBetween(movement, actor, target, state.house) ?? 0) > (activity.range ?? Infinity);
  if (isTooFar || (OF_THE_STANDING.includes(on) && actor.life !== 'up')) return;
  if (on === 'starts-near' && !isCaught(activity, actor, target)) return;
  if (!isFirstAnswer(ctx, activity, occasion)) return;
  // An area needs a field to say whom it catches.
  if (activity.area && !state.field && target === actor) return;
  const found = attempt(() =>
    (activity.area ? useOf : useOn)(system, state, activity, declaredOn(actor, target)),
  );
  if (found.kind !== 'value' || readinessObjections(system, found.value).length > 0) return;
  busy.add(owner);
  play(ctx, changedUse(found.value, { reach: isOwnAttack ? attack.reach : undefined, isIncidental: true }));
  busy.delete(owner);
}

export function answersTo<Sheet>({ system, state }: StepContext<Sheet>, id: string, on: Trigger): boolean {
  const owner = findCreature(state, id);
  return owner !== undefined && repertoireOf(system, owner.sheet).triggers.has(on);
}

/** Plays or offers each of a creature's activities that this sets off. */
export function react<Sheet>(ctx: StepContext<Sheet>, play: Play, occasion: Occasion<Sheet>): void {
  if (!answersTo(ctx, occasion.owner, occasion.on)) return;
  for (const each of repertoireOf(ctx.system, ctx.creature(occasion.owner).sheet).triggered) {
    const { trigger } = each.activity;
    if (trigger?.on !== occasion.on || trigger.timing !== occasion.timing) continue;
    if (trigger.timing === 'automatic') happen(ctx, play, each, occasion);
    else offer(ctx, play, each.activity, occasion);
  }
}

/** Whether an attack could set off any trigger at all, which spares most attacks the search for one. */
export const canAnyoneReact = <Sheet>(
  { system, state }: StepContext<Sheet>,
  attacker: string,
  target: string,
): boolean =>
  state.creatures.some(({ id, sheet }) => {
    const { triggered, triggers } = repertoireOf(system, sheet);
    return triggered.length > 0 && (id === attacker || id === target || triggers.has('ally-hit'));
  });
