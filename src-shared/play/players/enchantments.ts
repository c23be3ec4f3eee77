import { folded } from '../../text';
import { findStatus } from '../conditions';
import { itemsOf, wornBy } from '../kit';
import { isUnknown } from '../loot/find';
import { everyoneIn, type Creature, type Effect, type PlayState } from '../state';
import type { RuleSystem } from '../system';
import { isPublic } from './sight';

/** An ability or a condition can be called after the enchantment that gives it. */
export function namesUnknownEnchantment(system: RuleSystem, state: PlayState, text: string): boolean {
  const held = everyoneIn(state).flatMap((owner) => [
    ...itemsOf(owner),
    ...wornBy(system, owner).map(({ item }) => item),
  ]);
  return [...held, ...(state.spoils?.items ?? [])].some(
    ({ find }) =>
      isUnknown(find) && find?.enchantments?.some(({ name }) => folded(text).includes(folded(name))),
  );
}

export const mayBeNamed = (system: RuleSystem, state: PlayState, bearer: Creature, effect: Effect): boolean =>
  isPublic(state, bearer, effect) &&
  (state.veils?.[effect.id] === false ||
    findStatus(system.statuses, effect.name) !== undefined ||
    !namesUnknownEnchantment(system, state, effect.name));
