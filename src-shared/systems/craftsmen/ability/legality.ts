/** Whether a use of an ability is legal: readiness, range, line of sight and the choice of targets. */

import { boundsOf } from '../../../grid/areas';
import { gapBetween } from '../../../grid/geometry';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { distanceBetween, footprintOf, sightOf, type Placed } from '../../../rules/space';
import { reasonAgainst } from '../../../util/refusal';
import { counted } from '../../../util/text';
import { liftingLimits } from '../lifting';
import type { Sheet } from '../sheet';
import { isMelee } from '../stats';
import { has, incapacityOf } from '../statuses';
import { isMeleeWeapon, METRIC } from '../threat';
import type { Ability } from './ability';
import { abilityUseOf, aimFor, type AbilityUse, type Declared } from './ability-use';
import { requireWieldable } from './arms';
import { hasManoeuvre } from './phrases';
import { hasHad, whyUnusable } from './uses';

/** Forbids a use whose ability is spent, or whose user does not hold the right weapon. */
export function requireReady(ctx: StepContext<Sheet>, { actor, ability, arms, options }: AbilityUse): void {
  const unusable = whyUnusable(actor, ability);
  if (unusable) ctx.forbid(unusable);
  if (!arms) return;
  requireWieldable(ctx, actor, arms);
  const isArmed = isMeleeWeapon(arms.weapon) || (actor.sheet.brawler && isMelee(arms.weapon));
  if (ability.needs === 'melee' && !isArmed) ctx.forbid(`${ability.name} needs a melee weapon.`);
  if (ability.needs === 'ranged' && isMelee(arms.weapon))
    ctx.forbid(`${ability.name} needs a ranged weapon.`);
  const { twoHands } = liftingLimits(actor.sheet);
  if (ability.needs === 'object' && (options.pounds ?? 0) > twoHands) {
    ctx.forbid(`${actor.name} can throw at most ${twoHands} pounds.`);
  }
}

export function whyOutOfReach(
  state: PlayState,
  actor: Creature,
  range: number,
  target: Placed & { name: string },
): string | undefined {
  const distance = distanceBetween(METRIC, actor, target);
  if (distance !== null && distance > range)
    return `${target.name} is ${distance} tiles away, and ${actor.name} reaches ${range}.`;
  return sightOf(state, actor, target) === 'none'
    ? `${actor.name} has no line of sight to ${target.name}.`
    : undefined;
}

function whyNotTarget({ actor, ability, area }: AbilityUse, target: Creature<Sheet>): string | undefined {
  const { name } = target;
  if (target.life === 'dead') return `${name} is already dead.`;
  if (hasHad(target, ability)) return `${name} has already had ${ability.name} in this fight.`;
  if (area || ability.area) return undefined;
  if (target.id === actor.id && ability.target === 'foe') return `${actor.name} cannot be its own target.`;
  if (ability.target === 'ally' && target.side !== actor.side) return `${name} is not ${actor.name}’s ally.`;
  if (ability.target === 'helpless' && !has(target, 'helpless')) return `${name} is not helpless.`;
  if (hasManoeuvre(ability.hit, 'disarm') && target.sheet.weapon.die === '' && !target.sheet.offHand)
    return `${name} holds no weapon.`;
  return target.side !== actor.side && has(target, 'stealthed')
    ? `${name} is stealthed, and cannot be targeted.`
    : undefined;
}

/** Every rule that the choice of targets, or of a place for an area, would break. */
export function targetingObjections(state: PlayState<Sheet>, abilityUse: AbilityUse): string[] {
  const { actor, ability, targets, scenery, range, area, aimedAt, options } = abilityUse;
  const objections = targets.map((target) => whyNotTarget(abilityUse, target));
  const aim = aimFor(ability, actor, options, state.house);
  const source = footprintOf(actor);
  const [toward] = aimedAt;
  if (aim.kind !== 'area')
    objections.push(...[...targets, ...scenery].map((target) => whyOutOfReach(state, actor, range, target)));
  else if (aim.shape.kind === 'blast' && aim.shape.width % 2 !== actor.size % 2) {
    objections.push(
      `A blast from a creature ${counted(actor.size, 'tile')} wide must have an ${actor.size % 2 ? 'odd' : 'even'} width, not ${aim.shape.width}.`,
    );
  } else if (aim.shape.kind === 'area' && area && source && toward) {
    const distance = METRIC.distance(...gapBetween(source, boundsOf(aim.shape, source, toward)));
    if (distance > aim.shape.within)
      objections.push(`That area is ${distance} tiles away, and must be within ${aim.shape.within}.`);
    if (sightOf(state, actor, { at: toward }) === 'none')
      objections.push(`${actor.name} has no line of sight to that tile.`);
  }
  return objections.filter((objection) => objection !== undefined);
}

/** Whether a use would break no rule. */
export function isLegal(ctx: StepContext<Sheet>, ability: Ability, use: Declared): boolean {
  const trial = ctx.trial();
  const check = (): void => {
    const abilityUse = abilityUseOf(ctx.state, ability, use);
    requireReady(trial, abilityUse);
    for (const objection of targetingObjections(ctx.state, abilityUse)) trial.forbid(objection);
  };
  return !incapacityOf(use.actor) && reasonAgainst(check) === null;
}
