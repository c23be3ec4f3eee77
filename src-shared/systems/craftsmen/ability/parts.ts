/** Plays the parts that only this game has, or has in its own way: manoeuvres, stances, hiding and forced movement. */

import type { Part } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { stageOf, type PlayState } from '../../../model/state';
import { giveFrom, rollGain } from '../../../rules/activity/parts';
import type { StepContext } from '../../../rules/context';
import { heal } from '../../../rules/damage';
import { endEffectsWhere, giveEffect } from '../../../rules/effects';
import type { Gait } from '../../../rules/system/actions';
import type { Landing } from '../../../rules/system/activities';
import { refuse } from '../../../util/refusal';
import { charge } from '../charge';
import { disarm } from '../disarming';
import { fall } from '../fall-damage';
import { pushOrPull, stumble, vacate } from '../forced-movement';
import { breakGrapple, grapple } from '../grapple';
import { lift } from '../lifting';
import { speedOf } from '../modifiers';
import { moveAsAsked } from '../movement';
import type { Sheet } from '../sheet';
import { statOf } from '../stats';
import { requireUnseen } from '../stealth';
import type { AbilityUse } from './ability-use';
import { advantageOver } from './accuracy';
import { STANCE } from './passives';
import { settingsOf } from './settings';

export const holds = (
  state: PlayState<Sheet>,
  use: AbilityUse,
  proviso: string,
  target: Creature<Sheet>,
): boolean =>
  proviso === 'if strong'
    ? use.arms?.weapon.scaling === 'strength'
    : advantageOver(state, use, target) !== undefined;

/** Enters a stance in place of any other. Gives the parts of its effect that are not its own lasting modifiers. */
export function takeStance(ctx: StepContext<Sheet>, { actor, activity }: AbilityUse): Part[] | undefined {
  const { name, effect = [] } = activity;
  if (!settingsOf(activity).stance) return undefined;
  const modifiers = effect.flatMap((part) => (part.kind === 'modifier' && !part.lasts ? part.modifier : []));
  endEffectsWhere(ctx, ({ bond }, bearer) => bond === STANCE && bearer.id === actor.id);
  giveEffect(ctx, actor.id, {
    name,
    source: actor.id,
    ongoing: null,
    duration: { kind: 'fight' },
    modifiers,
    bond: STANCE,
  });
  return effect.filter(({ kind, lasts }) => kind !== 'modifier' || lasts);
}

function manoeuvre(
  ctx: StepContext<Sheet>,
  use: AbilityUse,
  name: string,
  bearer: Creature<Sheet>,
  margin: number,
): void {
  const { options } = use;
  const actor = ctx.creature(use.actor.id);
  const move = (verb: string, gait: Omit<Gait, 'provokes'>): void =>
    moveAsAsked(ctx, bearer, { ...gait, provokes: true }, verb, use.aimedAt);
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
      return charge(ctx, use, bearer);
    case 'leap':
      return move('crosses', { allowance: speedOf(bearer), climbs: true, leaps: true });
    case 'climb': {
      // The book measures a climb against the wall's difficulty, so the margin of an attack counts for nothing.
      const tiles = use.activity.test === 'check' ? margin : 0;
      return move('climbs', { allowance: Math.min(tiles, speedOf(bearer) - 1), climbs: true });
    }
    case 'fall':
      return fall(ctx, bearer.id, options.feet, options.damage);
    case 'lift':
      return lift(ctx, bearer, options.pounds ?? refuse('Give the weight, such as pounds=100.'));
    case 'vacate':
      return vacate(ctx, bearer, use.area?.() ?? null);
    case 'push by strength':
      return pushOrPull(
        ctx,
        bearer,
        actor,
        'push',
        options.push ?? 1 + Math.floor(statOf(actor.sheet, 'strength') / 2),
      );
  }
}

export function applyPart(
  ctx: StepContext<Sheet>,
  use: AbilityUse,
  part: Part,
  bearer: Creature<Sheet>,
  { margin }: Landing,
): boolean {
  if (part.kind === 'own') manoeuvre(ctx, use, part.name, bearer, margin);
  // Each patient gets a roll of its own.
  else if (part.kind === 'heal')
    heal(ctx, Object.assign({ target: bearer.id, by: use.actor.id }, rollGain(ctx, use, part)));
  else if (part.kind === 'push' || part.kind === 'pull')
    pushOrPull(ctx, bearer, ctx.creature(use.actor.id), part.kind, use.options.push ?? part.tiles);
  else if (part.kind === 'condition' && part.name === 'hiding') {
    requireUnseen(ctx, bearer);
    if (stageOf(ctx.state) === 'fighting') return false;
    giveFrom(ctx, use, bearer, { kind: 'condition' }, { name: 'stealthed' });
  } else return false;
  return true;
}
