/**
 * The ways in which a spell on a creature ends that the kernel does not know. Each is a part that follows the spell's
 * conditions, and is kept on the first of them.
 */

import { upperFirst } from 'es-toolkit';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { succeeds } from '../../../model/outcome';
import { findCreature } from '../../../model/state';
import { saveOf } from '../../../rules/activity/plans';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere, giveEffect } from '../../../rules/effects';
import { rollSave, saveEntry } from '../../../rules/saves';
import { sightOf } from '../../../rules/space';
import { areRoundsRunning, expiryOf, secondsLeft } from '../../../rules/timed-effects';
import { canSee, tilesApart } from '../creature/senses';
import type { Sheet } from '../sheet/sheet';
import { tilesIn } from '../words/scores';
import { TERMS } from '../words/terms';
import { applierOf, type Playing } from './playing';

type Context = StepContext<Sheet>;

const OF_A_KIND = 3;

function keep(ctx: Context, id: string, effect: Effect, values: Values): void {
  ctx.emit({ type: 'effectChanged', creature: id, effect: { ...effect, own: { ...effect.own, ...values } } });
}

/** Keeps values, and the spell's save, on what the spell has just given. */
export function keepOnSpell({ ctx, use, bearer }: Playing, values: Values): void {
  const effect = bearer.effects.find(
    ({ source, own, concentration }) =>
      source === use.actor.id && own?.spell === use.activity.name && concentration === undefined,
  );
  if (effect) keep(ctx, bearer.id, effect, { ...saveOf(TERMS, use), ...values });
}

export const applyEndingPart = applierOf({
  'best of five': (playing, worse) => keepOnSpell(playing, { worse, successes: 0, failures: 0 }),
  'stays if it lasts': (playing, staysAs) => keepOnSpell(playing, { staysAs }),
  'ends far off': (playing, feet) => keepOnSpell(playing, { endsBeyond: tilesIn(Number(feet)) }),
  'saves out of sight': (playing) => keepOnSpell(playing, { savesOutOfSight: true }),
  'saves on damage': (playing) => keepOnSpell(playing, { savesOnDamage: true }),
  'saves for an action': (playing) => keepOnSpell(playing, { savesForAnAction: true }),
  'another spell ends it': (playing) => keepOnSpell(playing, { endsOnSpell: true }),
  'resists cures': (playing) => keepOnSpell(playing, { resistsCures: true }),
});

/** Ends all that the spell of this effect has given its bearer. */
export function endSpellOn(ctx: Context, id: string, { source, own }: Effect): void {
  endEffectsWhere(
    ctx,
    (effect, bearer) =>
      bearer.id === id &&
      effect.source === source &&
      effect.own?.spell === own?.spell &&
      effect.concentration === undefined,
  );
}

/** Rolls the save that an effect keeps, and says whether it succeeded. */
export function savesAgainst(ctx: Context, id: string, effect: Effect): boolean {
  const save = { against: String(effect.own?.against), dc: Number(effect.own?.dc) };
  const cause = upperFirst(effect.name);
  const source = { effects: [effect], tags: ['spell', 'magical'] };
  const result = rollSave(ctx, id, save, { cause, purpose: `save ${effect.id}`, source });
  ctx.because(effect, () => ctx.tell(saveEntry(ctx.creature(id), result, cause)));
  return succeeds(result.outcome);
}

const isTallied = ({ own }: Effect): boolean =>
  own?.failures !== undefined && Number(own.failures) < OF_A_KIND;

/** Rolls up to so many more saves, and stops at three of a kind. */
function tally(
  ctx: Context,
  id: string,
  effect: Effect,
  most: number,
): { successes: number; failures: number } {
  const count = { successes: Number(effect.own?.successes), failures: Number(effect.own?.failures) };
  for (let left = most; left > 0 && Math.max(count.successes, count.failures) < OF_A_KIND; left--)
    count[savesAgainst(ctx, id, effect) ? 'successes' : 'failures']++;
  return count;
}

function goOnTallying(ctx: Context, id: string, effect: Effect, saves: number): void {
  const count = tally(ctx, id, effect, saves);
  const worse = String(effect.own?.worse);
  if (count.successes === OF_A_KIND) return endSpellOn(ctx, id, effect);
  if (count.failures < OF_A_KIND || worse === 'nothing') return keep(ctx, id, effect, count);
  // It is given first, so that the concentration does not lapse between the two.
  ctx.because(effect, () =>
    giveEffect(ctx, id, { ...effect, name: worse, own: { ...effect.own, ...count } }),
  );
  endEffectsWhere(ctx, (each) => each.id === effect.id);
}

function seesSource({ state }: Context, bearer: Creature<Sheet>, effect: Effect): boolean {
  const source = findCreature(state, effect.source);
  return !!source && canSee(bearer, source) && sightOf(state, bearer, source) !== 'none';
}

export function saveAsTurnEnds(ctx: Context, id: string): void {
  const bearer = ctx.creature(id);
  for (const effect of bearer.life === 'dead' ? [] : bearer.effects) {
    if (isTallied(effect)) goOnTallying(ctx, id, effect, 1);
    if (effect.own?.savesOutOfSight && !seesSource(ctx, bearer, effect) && savesAgainst(ctx, id, effect))
      endSpellOn(ctx, id, effect);
  }
}

/** `before` is the creature as it stood before it was hurt. */
export function saveOnDamage(ctx: Context, { id, effects }: Creature): void {
  for (const effect of effects)
    if (effect.own?.savesOnDamage && savesAgainst(ctx, id, effect)) endSpellOn(ctx, id, effect);
}

function hasGotAway(ctx: Context, bearer: Creature<Sheet>, effect: Effect): boolean {
  const beyond = effect.own?.endsBeyond;
  const source = beyond !== undefined && findCreature(ctx.state, effect.source);
  return !!source && (tilesApart(bearer, source) ?? 0) >= Number(beyond) && !seesSource(ctx, bearer, effect);
}

/** `effect` is one that this step has ended. */
function stayIfItLasted(ctx: Context, id: string, effect: Effect): void {
  const expiry = expiryOf(effect);
  const name = String(effect.own?.staysAs);
  const isOwed = expiry && secondsLeft(ctx.state, expiry) <= 0 && findCreature(ctx.state, id);
  if (!isOwed || isOwed.effects.some((each) => each.id === effect.id || each.name === name)) return;
  if (isTallied(effect) && tally(ctx, id, effect, Infinity).successes === OF_A_KIND) return;
  ctx.because(effect, () =>
    giveEffect(ctx, id, { name, source: effect.source, ongoing: null, duration: { kind: 'lasting' } }),
  );
}

/** Runs after every command. Outside a fight, the saves that are still owed are made once any time passes. */
export function settleSpellEnds(ctx: Context): void {
  const { stateAtFirst } = ctx;
  if (ctx.hasEmitted('effectEnded'))
    for (const { id, effects } of stateAtFirst.creatures)
      for (const effect of effects) if (effect.own?.staysAs) stayIfItLasted(ctx, id, effect);
  const hasTimePassed = ctx.state.clock > stateAtFirst.clock && !areRoundsRunning(ctx.state);
  for (const bearer of ctx.state.creatures)
    for (const effect of bearer.effects) {
      if (hasGotAway(ctx, bearer, effect)) endSpellOn(ctx, bearer.id, effect);
      else if (hasTimePassed && isTallied(effect) && bearer.life !== 'dead')
        goOnTallying(ctx, bearer.id, effect, Infinity);
    }
}
