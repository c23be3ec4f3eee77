/** Zones: areas that stay on the field, and act on whoever enters them or starts a turn there. */

import type { Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import { findCreature } from '../../model/state';
import { onceFor } from '../../util/memo';
import type { StepContext } from '../context';
import { covers, zonesOf } from '../space';
import type { ActivityUse } from '../system/activities';
import { EffectApplier } from './effect-applier';
import { giveFrom } from './parts';
import { rollSaves } from './saving';
import { changedUse, declaredOn, isCaught, useOn } from './use';

/** A zone is an effect on its maker, so it runs out, is ended and is undone as any other effect is. */
export function openZone<Sheet>(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>): void {
  const { actor, activity, area } = use;
  const { zone = [], zoneLasts = { kind: 'fight' } } = activity;
  giveFrom(
    ctx,
    use,
    actor,
    { kind: 'rough', lasts: zoneLasts },
    {
      name: activity.name,
      zone: { tiles: area ?? [], rough: zone.some(({ kind }) => kind === 'rough'), activity },
    },
  );
}

/** Whether nothing hangs on an activity's save until its zone acts, so that nobody saves as the zone is made. */
export const isSaveOnlyForZone = ({ zone, hit = [], miss = [] }: Activity): boolean =>
  zone !== undefined && hit.length === 0 && miss.every(({ kind }) => kind === 'half');

/** Where an activity calls for a save, so does its zone, and a save is worth as much there. */
const savedAgainst = onceFor((activity: Activity): Activity => ({
  ...activity,
  hit: activity.zone,
  miss: activity.miss?.filter(({ kind }) => kind === 'half'),
}));

/** The zones that have acted on each creature in a step. Otherwise two that push could pass one back and forth. */
const visitsIn = onceFor<object, Set<string>>(() => new Set());

/** Plays each zone that a creature has just come into. Without `before`, its turn starts and every zone counts. */
export function enterZones<Sheet>(ctx: StepContext<Sheet>, id: string, before?: Creature): void {
  for (const effect of zonesOf(ctx.state)) {
    const { tiles, activity } = effect.zone;
    const creature = ctx.creature(id);
    if (!covers(tiles, creature) || (before && covers(tiles, before))) continue;
    const { zone = [] } = activity;
    const maker = findCreature(ctx.state, effect.source);

    const visit = `${effect.id} ${id}`;

    if (!maker || creature.life === 'dead' || visitsIn(ctx).has(visit)) continue;
    if (!isCaught(activity, maker, creature)) continue;
    if (zone.every(({ kind }) => kind === 'rough')) continue;
    visitsIn(ctx).add(visit);
    const isSaved = activity.test === 'save';
    const played = isSaved ? savedAgainst(activity) : activity;
    const use = changedUse(useOn(ctx.system, ctx.state, played, declaredOn(maker, creature)), {
      area: tiles,
      isIncidental: true,
    });
    const applier = new EffectApplier(ctx, use);
    ctx.because(effect, () => (isSaved ? rollSaves(ctx, use, applier) : applier.onCreature(id, zone)));
  }
}
