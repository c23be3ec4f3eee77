import { giveEffect } from '../../play/effects';
import type { Ruling } from '../../play/ruling';
import { covers, zonesOf } from '../../play/space';
import { findCreature, type Creature } from '../../play/state';
import { Blows } from './ability/blows';
import { deedOf, incidental, type Deed } from './ability/deed';
import { readAbility } from './ability/form';
import { durationOf } from './ability/parts';
import { hasManoeuvre } from './ability/phrases';
import type { Sheet } from './sheet';

/** A zone is an effect on its maker, so it runs out, is ended and is undone as any other effect is. */
export function openZone(ruling: Ruling<Sheet>, { actor, ability, area }: Deed): void {
  const duration = durationOf(ruling, ability.zoneLasts, actor, actor);
  if (!duration) return;
  giveEffect(ruling, actor.id, {
    name: ability.name,
    source: actor.id,
    ongoing: null,
    duration,
    zone: {
      tiles: area ?? [],
      rough: hasManoeuvre(ability.zone, 'difficult terrain'),
      rule: ability.written,
    },
  });
}

/** The zones that have acted on each creature in a step. Without it, two that push could pass it back and forth. */
const visits = new WeakMap<Ruling<Sheet>, Set<string>>();

/** Plays each zone that a creature has just come into. Without `before`, its turn starts and every zone counts. */
export function enterZones(ruling: Ruling<Sheet>, id: string, before?: Creature): void {
  for (const effect of zonesOf(ruling.state)) {
    const { id: zoneId, zone, source } = effect;
    const [creature, maker] = [ruling.creature(id), findCreature(ruling.state, source)];
    const seen = visits.get(ruling) ?? new Set<string>();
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
    visits.set(ruling, seen.add(visit));
    const deed = deedOf(ruling.state, ability, {
      actor: maker,
      targets: [creature],
      scenery: [],
      tiles: [],
      options: {},
    });
    const blows = new Blows(ruling, incidental(deed));
    ruling.because(effect, () => blows.onCreature(id, ability.zone, { outcome: 'hit' }));
  }
}
