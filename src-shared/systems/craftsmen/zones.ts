import type { Creature } from '../../model/creature';
import { findCreature } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { giveEffect } from '../../rules/effects';
import { covers, zonesOf } from '../../rules/space';
import { onceFor } from '../../util/memo';
import { readAbility } from './ability/ability';
import { abilityUseOf, declaredOn, incidental, type AbilityUse } from './ability/ability-use';
import { durationOf } from './ability/duration';
import { hasManoeuvre } from './ability/phrases';
import type { Resolver } from './ability/resolver';
import type { Sheet } from './sheet';

/** A zone is an effect on its maker, so it runs out, is ended and is undone as any other effect is. */
export function openZone(ctx: StepContext<Sheet>, { actor, ability, area }: AbilityUse): void {
  const duration = durationOf(ctx, ability.zoneLasts, actor, actor);
  if (!duration) return;
  giveEffect(ctx, actor.id, {
    name: ability.name,
    source: actor.id,
    ongoing: null,
    duration,
    zone: { tiles: area ?? [], rough: hasManoeuvre(ability.zone, 'difficult terrain'), rule: ability.raw },
  });
}

/** The zones that have acted on each creature in a step. Otherwise two that push could pass one back and forth. */
const visitsIn = onceFor<StepContext<Sheet>, Set<string>>(() => new Set());

/** Plays each zone that a creature has just come into. Without `before`, its turn starts and every zone counts. */
export function enterZones(resolver: Resolver, id: string, before?: Creature): void {
  const { ctx } = resolver;
  for (const effect of zonesOf(ctx.state)) {
    const { id: zoneId, zone, source } = effect;
    const creature = ctx.creature(id);
    const maker = findCreature(ctx.state, source);

    const visit = `${zoneId} ${id}`;
    const hasEntered = covers(zone.tiles, creature) && !(before && covers(zone.tiles, before));
    if (!maker || creature.life === 'dead' || !hasEntered || visitsIn(ctx).has(visit)) continue;
    const ability = readAbility(zone.rule);
    if (ability.catches !== 'everyone' && (creature.side === maker.side) !== (ability.catches === 'allies'))
      continue;
    visitsIn(ctx).add(visit);
    const abilityUse = incidental(abilityUseOf(ctx.state, ability, declaredOn(maker, creature)));
    ctx.because(effect, () => resolver.applyLine(abilityUse, id, ability.zone));
  }
}
