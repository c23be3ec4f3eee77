/** Finds what a forecast leaves out of each creature, so that its verdict can say so. */

import { groupBy, uniq } from 'es-toolkit';
import type { Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import type { RuleSystem } from '../rules/system/system';
import { allOf } from '../util/text';
import { fightersIn } from './opening';
import { unusedAbilities } from './unused-abilities';

export interface Unplayed {
  /** A name. Creatures of one kind are named once, without their numbers. */
  creature: string;
  what: string[];
}

const kindOf = ({ name }: Creature): string => name.replace(/ \d+$/, '');

/** Covers every living creature at the table, and the waves that are still to come. */
export function unplayedIn(system: RuleSystem, state: PlayState): Unplayed[] {
  const unplayedOf = (creature: Creature): string[] => [
    ...(system.combat.tactics?.lacks?.(creature) ? ['attack'] : []),
    ...unusedAbilities(system, state, creature),
  ];
  const kinds = groupBy(fightersIn(system, state), (each) => `${each.side} ${kindOf(each)}`);
  return Object.values(kinds).flatMap((kind) => {
    const what = uniq(kind.flatMap(unplayedOf));
    const [first, second] = kind;
    return first && what.length > 0 ? { creature: second ? kindOf(first) : first.name, what } : [];
  });
}

/** Such as "Vael’s Mind Blast and Charm are not played". It is empty where everything is played. */
export function unplayedText(unplayed: readonly Unplayed[]): string {
  const count = unplayed.flatMap(({ what }) => what).length;
  if (count === 0) return '';
  const owned = unplayed.map(({ creature, what }) => `${creature}’s ${allOf(what)}`);
  const list = count === owned.length ? allOf(owned) : owned.join(', and ');
  return `${list} ${count === 1 ? 'is' : 'are'} not played`;
}
