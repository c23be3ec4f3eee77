import type { Creature } from '../../../model/creature';
import { partsOf } from '../../../rules/repertoire';
import type { ActivityUse } from '../../../rules/system/activities';
import { effectsGiving, has } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';

/** A charmed creature will not attack its charmer, force a save on it or damage it. */
export function whyCharmed(
  { actor, activity }: ActivityUse<Sheet>,
  target: Creature | undefined,
): string | undefined {
  if (!target || target.id === actor.id || !has(actor, 'charmed')) return undefined;
  const isHarmful =
    !!(activity.test ?? activity.sequence) ||
    partsOf(activity).some(({ kind, self }) => kind === 'damage' && !self);
  return isHarmful && effectsGiving(actor, 'charmed').some(({ source }) => source === target.id)
    ? `${actor.name} is charmed by ${target.name}.`
    : undefined;
}
