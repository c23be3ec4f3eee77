/** The zones that vanish once they have dealt so much damage. */

import type { Activity } from '../../../model/activity';
import { findCreature } from '../../../model/state';
import { isInside } from '../../../rules/activity/zones';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import type { Zone } from '../../../rules/space';
import type { Harm } from '../../../rules/system/damage';
import { damageLimitOf, LIMITED } from '../rolls/blow';
import type { Sheet } from '../sheet/sheet';

const isLimited = (activity: Activity | undefined): boolean => !!activity && damageLimitOf(activity) > 0;

export function countAgainstZone(ctx: StepContext<Sheet>, { by, before, dealt, tags }: Harm<Sheet>): void {
  const maker = tags.includes(LIMITED) ? findCreature(ctx.state, by) : undefined;
  const effect = maker?.effects.find(
    (each): each is Zone => isLimited(each.zone?.activity) && isInside(each as Zone, before),
  );
  if (!maker || !effect) return;
  const total = Number(effect.own?.dealt ?? 0) + dealt;
  if (total >= damageLimitOf(effect.zone.activity)) return endEffectsWhere(ctx, ({ id }) => id === effect.id);
  ctx.emit({
    type: 'effectChanged',
    creature: maker.id,
    effect: { ...effect, own: { ...effect.own, dealt: total } },
  });
}
