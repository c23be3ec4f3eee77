/** Finds what a forecast leaves out of each creature, so that its verdict can say so. */

import { groupBy, uniq } from 'es-toolkit';
import type { Activity } from '../model/activity';
import { hasToken, isNeutral, type Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import { partsOf, repertoireOf } from '../rules/repertoire';
import type { RuleSystem } from '../rules/system/system';
import { isChosen, stepsIn, weightsOf } from '../tactics/outlook';
import { isReminder, isWeighed } from '../tactics/part-worth';
import { allOf } from '../util/text';
import { fightersIn } from './opening';

export interface Unplayed {
  /** A name. Creatures of one kind are named once, without their numbers. */
  creature: string;
  what: string[];
}

const kindOf = ({ name }: Creature): string => name.replace(/ \d+$/, '');

/** How an ability is listed, if some or all of it is not played. A skill for outside a fight is not missed in one. */
function listing(system: RuleSystem, state: PlayState, actor: Creature, ability: Activity): string[] {
  const { name, passive, trigger, test } = ability;
  const weights = weightsOf(system);
  const judge = { system, weights };
  const own = partsOf(ability);
  const parts = [...own, ...stepsIn({ system, state, actor }, ability).flatMap(partsOf)];
  const hasWorth = parts.some((part) => isWeighed(judge, part, actor));
  if (weights.isNonCombat?.(ability) || (test === 'check' && !hasWorth)) return [];
  const isPlayed =
    (passive ?? trigger)
      ? !parts.every((part) => isReminder(judge, part, actor))
      : isChosen(weights, ability) && hasWorth;
  if (!isPlayed) return [name];
  return own.some((part) => isReminder(judge, part, actor)) ? [`${name} (in part)`] : [];
}

/** Covers every living creature that fights, and the waves that are still to come. */
export function unplayedIn(system: RuleSystem, state: PlayState): Unplayed[] {
  const unplayedOf = (creature: Creature): string[] => [
    ...(hasToken(creature) && system.combat.tactics?.lacks?.(creature) ? ['attack'] : []),
    ...repertoireOf(system, creature.sheet).abilities.flatMap((each) =>
      listing(system, state, creature, each),
    ),
  ];
  const fighters = fightersIn(system, state).filter((each) => !isNeutral(each));
  const kinds = groupBy(fighters, (each) => `${each.side} ${kindOf(each)}`);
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
