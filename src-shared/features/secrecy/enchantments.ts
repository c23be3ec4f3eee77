import { dequal } from 'dequal';
import type { Creature } from '../../model/creature';
import type { Effect } from '../../model/effect';
import { isUnknown } from '../../model/find';
import type { Item } from '../../model/item';
import type { Count } from '../../model/resource';
import { everyoneIn, type PlayState } from '../../model/state';
import { findStatus } from '../../rules/conditions';
import { countersOf } from '../../rules/resources';
import { isSeen } from '../../rules/sight';
import type { RuleSystem } from '../../rules/system/system';
import { normalized } from '../../util/text';
import { itemsOf, wornBy } from '../inventory/kit';

const everyItemIn = (system: RuleSystem, state: PlayState): Item[] => [
  ...everyoneIn(state).flatMap((owner) => [
    ...itemsOf(owner),
    ...wornBy(system, owner).map(({ item }) => item),
  ]),
  ...(state.spoils?.items ?? []),
  ...(state.spoils?.bodies ?? []).flatMap(({ items }) => items),
];

/**
 * An item as players know it now. Items have no id, so one counts as identified, or hidden again, when none like it is
 * left as it was.
 */
export function asKnownNow(system: RuleSystem, state: PlayState, item: Item): Item {
  const alike = everyItemIn(system, state).filter(
    ({ name, find }) => name === item.name && dequal(find?.enchantments, item.find?.enchantments),
  );
  return alike.some(({ find }) => isUnknown(find) === isUnknown(item.find)) ? item : (alike[0] ?? item);
}

/** An ability or a condition can be called after the enchantment that gives it. */
export function namesUnknownEnchantment(system: RuleSystem, state: PlayState, text: string): boolean {
  return everyItemIn(system, state).some(
    ({ find }) =>
      isUnknown(find) && find?.enchantments?.some(({ name }) => normalized(text).includes(normalized(name))),
  );
}

export function isNamedAfterUnknown(system: RuleSystem, state: PlayState, effect: Effect): boolean {
  const { name, concentration } = effect;
  if (concentration !== undefined) return namesUnknownEnchantment(system, state, concentration);
  return !findStatus(system.combat.statuses, name) && namesUnknownEnchantment(system, state, name);
}

/** The counters of a hero that players may know of. */
export const knownCountersOf = (system: RuleSystem, state: PlayState, hero: Creature): Count[] =>
  countersOf(hero).filter(
    ({ name }) =>
      !hero.counterOrigins?.some((origin) => origin.name === name && origin.hidden) &&
      !namesUnknownEnchantment(system, state, name),
  );

/** Unless the DM has said otherwise, players do not know of a zone that an unseen creature keeps up. */
export function mayBeNamed(system: RuleSystem, state: PlayState, bearer: Creature, effect: Effect): boolean {
  if (effect.hidden !== undefined) return !effect.hidden;
  return (!effect.zone || isSeen(state, bearer)) && !isNamedAfterUnknown(system, state, effect);
}

/** Whether players may know what caused a line or a wound. A cause that is no longer on the table is not theirs to know. */
export const isCauseKnown = (system: RuleSystem, state: PlayState, cause: string | undefined): boolean =>
  cause === undefined ||
  everyoneIn(state).some((bearer) =>
    bearer.effects.some((effect) => effect.id === cause && mayBeNamed(system, state, bearer, effect)),
  );
