/** The spells that answer other spells: countering one as it is cast, dispelling one that lasts, and stopping darts. */

import { uniqBy } from 'es-toolkit';
import type { Values } from '../../../forms/values';
import type { Activity } from '../../../model/activity';
import { areEnemies, type Creature } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { succeeds } from '../../../model/outcome';
import { payForActivity } from '../../../rules/abilities';
import { whyIllegal } from '../../../rules/activity/legality';
import { carryOut } from '../../../rules/activity/perform';
import { declaredOn } from '../../../rules/activity/use';
import { tellCheck } from '../../../rules/checks';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import { keyOf, repertoireOf } from '../../../rules/repertoire';
import type { ActivityUse } from '../../../rules/system/activities';
import type { RuleSystem } from '../../../rules/system/system';
import { resolveTest } from '../../../rules/test';
import { memoize, onceFor } from '../../../util/memo';
import { reasonAgainst } from '../../../util/refusal';
import { has } from '../creature/statuses';
import { checkTest } from '../rolls/d20';
import type { Sheet } from '../sheet/sheet';
import { castingIn, castingOf, countsSlots, slotLevelsFor, slotsLeft } from './casting';
import { hasPart, originIn } from './origin';

/** A counter or a dispel that is no spell, as a monster's may be, counts as one of this level. */
const USUAL_LEVEL = 3;

const answersOn = memoize((sheet: Sheet, system: RuleSystem<Sheet>) => {
  const { abilities } = repertoireOf(system, sheet);
  return {
    counters: abilities.filter((each) => hasPart(each, 'counters the spell')),
    shields: abilities.filter((each) => hasPart(each, 'stops magic missile')),
  };
});

/** Offers a reaction to a spell, once in a step. `better` is a higher slot that would be sure to do. */
function offer(
  ctx: StepContext<Sheet>,
  reaction: Activity,
  [owner, target]: [Creature<Sheet>, Creature<Sheet>],
  detail: string,
  better?: number,
): void {
  const key = `immediate ${owner.id} ${keyOf(reaction)}`;
  const declared = declaredOn(owner, target);
  if (key in ctx.answers || whyIllegal(ctx.system, ctx.state, reaction, declared)) return;
  if (reasonAgainst(() => payForActivity(ctx.rehearsal(), reaction, declared))) return;
  const no = { value: 'no', label: 'Not now' };
  const uses = [
    { value: 'yes', label: `Use ${reaction.name}` },
    ...(better ? [{ value: 'higher', label: `Use it at level ${better}` }] : []),
  ];
  const answer = ctx.ask({
    key,
    about: owner.id,
    label: `Does ${owner.name} use ${reaction.name}?`,
    detail,
    reaction: { activity: reaction, targets: [target.id], isFutile: false },
    // A counter is offered against every spell, a cantrip included, so the usual answer to it is no.
    choices: hasPart(reaction, 'counters the spell') ? [no, ...uses] : [...uses, no],
  });
  if (answer === 'no') return;
  const options: Values = answer === 'higher' ? { slot: String(better) } : {};
  ctx.tell({
    text: `${owner.name} uses ${reaction.name}`,
    aside: 'reaction',
    deed: reaction.name,
    about: [owner.id],
  });
  payForActivity(ctx, reaction, { ...declared, options });
  carryOut(ctx, reaction, { ...declared, options });
}

/** A spell while it can still be countered. A counter that goes by a save leaves its caster the slot. */
interface Attempt {
  caster: string;
  name: string;
  level: number;
  countered?: 'by a save' | 'by its level';
}

/** A counter is a spell too, so there can be several. */
const attemptsIn = onceFor<object, Attempt[]>(() => []);

function slotThatIsSure(owner: Creature<Sheet>, counter: Activity, level: number): number | undefined {
  if (counter.test || castingOf(owner, counter, {}).level >= level) return undefined;
  return slotLevelsFor(counter).find(
    (each) => each >= level && (!countsSlots(owner) || slotsLeft(owner, each) > 0),
  );
}

/** Offers each enemy who can see the caster its counter, until one has worked. */
export function offerCounters(
  ctx: StepContext<Sheet>,
  { actor, activity }: ActivityUse<Sheet>,
  level: number,
): Attempt['countered'] {
  const attempt: Attempt = { caster: actor.id, name: activity.name, level };
  attemptsIn(ctx).push(attempt);
  for (const { id, sheet } of ctx.state.creatures)
    for (const counter of answersOn(sheet, ctx.system).counters) {
      const owner = ctx.creature(id);
      const isUnseen =
        actor.hidden || has(owner, 'blinded') || (has(actor, 'invisible') && !has(owner, 'sees invisible'));
      if (attempt.countered || isUnseen || !areEnemies(owner, actor)) continue;
      const detail = `${actor.name} is casting ${activity.name}${level > 0 ? ` at level ${level}` : ''}.`;
      offer(ctx, counter, [owner, ctx.creature(actor.id)], detail, slotThatIsSure(owner, counter, level));
    }
  attemptsIn(ctx).pop();
  return attempt.countered;
}

/** A spell of no higher level gives way at once. Any other takes a check of the spellcasting ability, against 10 + its level. */
function overcomes(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>, name: string, level: number): boolean {
  if (level <= (castingIn(use)?.level ?? USUAL_LEVEL)) return true;
  const actor = ctx.creature(use.actor.id);
  const label = `${actor.name}’s check against ${name}`;
  const test = checkTest(ctx.state, actor, actor.sheet.casting ?? 'int', 10 + level);
  const result = resolveTest(ctx, test, { purpose: `check against ${name}`, subject: actor.id, label });
  tellCheck(ctx, result, label, [actor.id]);
  return succeeds(result.outcome);
}

export function counterSpell(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>, caster: Creature): void {
  const { actor, activity } = use;
  const about = [caster.id, actor.id];
  const attempt = attemptsIn(ctx).findLast((each) => each.caster === caster.id);
  if (!attempt)
    return ctx.tell({
      text: `${activity.name}: amend the spell that it stops, if that has been played`,
      about,
    });
  const isBySave = activity.test === 'save';
  if (!isBySave && !overcomes(ctx, use, attempt.name, attempt.level)) return;
  attempt.countered = isBySave ? 'by a save' : 'by its level';
  ctx.tell({ text: `${caster.name}’s ${attempt.name} is countered`, about });
}

/** A creature's concentration, and a zone that it has left somewhere, are not spells that are on it. */
const isOnItsBearer = ({ concentration, zone }: Effect): boolean =>
  concentration === undefined && (!zone || !!zone.activity.zoneFollows);

export function dispel(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>, target: Creature): void {
  const origins = target.effects.filter(isOnItsBearer).flatMap((effect) => originIn(effect) ?? []);
  if (origins.length === 0)
    ctx.tell({ text: `${use.activity.name} finds no spell on ${target.name}`, about: [target.id] });
  for (const { spell, level } of uniqBy(origins, (origin) => origin.spell))
    if (overcomes(ctx, use, spell, level))
      endEffectsWhere(
        ctx,
        (effect, { id }) => id === target.id && isOnItsBearer(effect) && originIn(effect)?.spell === spell,
      );
}

export const stopsDarts = ({ effects }: Creature): boolean =>
  effects.some((effect) => originIn(effect)?.stopsDarts);

/** Offers the target of darts whatever would stop them. */
export function offerShields(ctx: StepContext<Sheet>, { activity }: ActivityUse<Sheet>, id: string): void {
  for (const shield of answersOn(ctx.creature(id).sheet, ctx.system).shields) {
    const target = ctx.creature(id);
    if (!stopsDarts(target)) offer(ctx, shield, [target, target], `It would stop ${activity.name}.`);
  }
}
