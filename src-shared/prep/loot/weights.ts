import { sum } from 'es-toolkit';
import { nth, type Chance } from '../chance';

export function pickByWeight<Thing>(
  chance: Chance,
  things: readonly Thing[],
  weightOf: (thing: Thing) => number,
): Thing {
  let left = chance.within([1, sum(things.map(weightOf))]);
  return nth(
    things,
    things.findIndex((thing) => (left -= weightOf(thing)) <= 0),
  );
}

export const weighted = <Key extends string>(chance: Chance, weights: Readonly<Record<Key, number>>): Key =>
  pickByWeight(chance, Object.keys(weights) as Key[], (key) => weights[key]);
