/** The game's own bookkeeping beside the uses that the kernel counts: whom First Aid has had, and what costs more once spent. */

import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import { countsUses, recover, usesLeft } from '../../../rules/resources';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';
import type { Sheet } from '../sheet';
import type { Cost } from '../terms';
import { settingsOf, usualCostOf } from './settings';

const TARGETED = 'target of ';

export const targetedKey = onceFor(({ name }: Activity): string => TARGETED + normalized(name));

/** Whether a creature has already been the target of an ability that works once on each, as First Aid does. */
export const hasHad = ({ counters }: Creature, ability: Activity): boolean =>
  settingsOf(ability).once && Boolean(counters[targetedKey(ability)]);

const costsOf = onceFor((ability: Activity) => ({
  usual: usualCostOf(ability),
  later: settingsOf(ability).later,
}));

/** The action that an ability costs now. Some, such as Insight, cost more once their uses are spent. */
export function costOf(actor: Creature, ability: Activity): Cost {
  const { usual, later } = costsOf(ability);
  return later && usesLeft(actor, ability) === 0 ? later : usual;
}

/** A fight is an encounter of its own, so it gives back whatever was used before it, except dailies. */
export function refreshForFight(ctx: StepContext<Sheet>): void {
  recover(ctx, ctx.state.creatures, 'fight');
  for (const creature of ctx.state.creatures)
    for (const key of Object.keys(creature.counters))
      if (key.startsWith(TARGETED)) ctx.setCounter(creature, key, 0);
}

/** Gives back what lasts for one encounter, and so also loads weapons and forgets attacks of opportunity. */
export function refresh(
  ctx: StepContext<Sheet>,
  creatures: readonly Creature<Sheet>[] = ctx.state.creatures,
): void {
  recover(ctx, creatures, 'fight');
  for (const creature of creatures)
    for (const key of Object.keys(creature.counters)) if (!countsUses(key)) ctx.setCounter(creature, key, 0);
}
