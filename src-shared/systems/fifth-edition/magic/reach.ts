/** Who is beyond a spell's reach, and what casting one on a creature ends. */

import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import type { ActivityUse } from '../../../rules/system/activities';
import { normalized } from '../../../util/text';
import { has } from '../creature/statuses';
import { immunityName } from '../harm/parts';
import { endSpellOn } from '../harm/spell-ends';
import type { Sheet } from '../sheet/sheet';
import { settingsOf } from '../words/settings';

type Use = ActivityUse<Sheet>;

export function whyBeyondReach({ activity }: Use, target: Creature): string | undefined {
  if (target.effects.length === 0) return undefined;
  if (has(target, 'banished')) return `${target.name} is banished.`;
  return has(target, 'hidden from divination') &&
    normalized(settingsOf(activity).school ?? '') === 'divination'
    ? `${target.name} is hidden from divination.`
    : undefined;
}

/** Runs as a spell is cast anew. Those who saved against its last casting are open to this one. */
export function endOnCasting(ctx: StepContext<Sheet>, { actor, activity, targets }: Use): void {
  for (const { id, effects } of targets)
    for (const effect of effects) if (effect.own?.endsOnSpell) endSpellOn(ctx, id, effect);
  if (settingsOf(activity).again)
    endEffectsWhere(ctx, ({ name, source }) => source === actor.id && name === immunityName(activity));
}

export function whyNoMagicItems({ actor, activity }: Use): string | undefined {
  if (!has(actor, 'no magic items')) return undefined;
  const isOfItem = Object.values(actor.sheet.gear ?? {})
    .flatMap((worn) => worn?.find?.enchantments ?? [])
    .some(({ activities = [] }) => activities.some(({ name }) => name === activity.name));
  return isOfItem ? `${actor.name} cannot activate a magic item.` : undefined;
}
