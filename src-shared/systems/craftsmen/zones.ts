import type { Creature } from '../../model/creature';
import { findCreature } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { giveEffect } from '../../rules/effects';
import { covers, zonesOf } from '../../rules/space';
import { readAbility } from './ability/ability';
import { abilityUseOf, incidental, type AbilityUse } from './ability/ability-use';
import { EffectApplier } from './ability/effect-applier';
import { durationOf } from './ability/parts';
import { hasManoeuvre } from './ability/phrases';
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
    zone: {
      tiles: area ?? [],
      rough: hasManoeuvre(ability.zone, 'difficult terrain'),
      rule: ability.raw,
    },
  });
}

/** The zones that have acted on each creature in a step. Without it, two that push could pass it back and forth. */
const visits = new WeakMap<StepContext<Sheet>, Set<string>>();

/** Plays each zone that a creature has just come into. Without `before`, its turn starts and every zone counts. */
export function enterZones(ctx: StepContext<Sheet>, id: string, before?: Creature): void {
  for (const effect of zonesOf(ctx.state)) {
    const { id: zoneId, zone, source } = effect;
    const [creature, maker] = [ctx.creature(id), findCreature(ctx.state, source)];
    const seen = visits.get(ctx) ?? new Set<string>();
    const visit = `${zoneId} ${id}`;
    if (
      !maker ||
      creature.life === 'dead' ||
      seen.has(visit) ||
      !covers(zone.tiles, creature) ||
      (before && covers(zone.tiles, before))
    )
      continue;
    const ability = readAbility(zone.rule);
    if (ability.catches !== 'everyone' && (creature.side === maker.side) !== (ability.catches === 'allies'))
      continue;
    visits.set(ctx, seen.add(visit));
    const abilityUse = abilityUseOf(ctx.state, ability, {
      actor: maker,
      targets: [creature],
      scenery: [],
      tiles: [],
      options: {},
    });
    const applier = new EffectApplier(ctx, incidental(abilityUse));
    ctx.because(effect, () => applier.onCreature(id, ability.zone, { outcome: 'hit' }));
  }
}
