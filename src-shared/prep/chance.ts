import { sum } from 'es-toolkit';
import type { Roller } from '../dice/rolls';
import { seededRoller, seedFrom } from '../dice/seeded';

/** The least and the most, both included. */
export type NumberRange = readonly [number, number];

/** The item at an index that wraps around, and counts from the end where it is negative. */
export function nth<Item>(items: readonly Item[], at: number): Item {
  const item = items.at(at % items.length);
  if (item === undefined) throw new RangeError('There is nothing to choose from.');
  return item;
}

/** Choices that always fall the same way for the same seed. */
export class Chance {
  readonly #roll: Roller;

  constructor(readonly seed: string) {
    this.#roll = seededRoller(seedFrom(seed));
  }

  /** A stream of its own, so that what is drawn from one never shifts another. */
  apart(purpose: string): Chance {
    return new Chance(`${this.seed} ${purpose}`);
  }

  within([least, most]: NumberRange): number {
    return least + this.#roll(most - least + 1) - 1;
  }

  percent(share: number): boolean {
    return this.#roll(100) <= share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return nth(items, this.#roll(items.length) - 1);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.#roll(left.length) - 1, 1));
  }
}

export function pickByWeight<Item>(
  chance: Chance,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  let left = chance.within([1, sum(items.map(weightOf))]);
  const at = items.findIndex((item) => (left -= weightOf(item)) <= 0);
  return nth(items, at);
}

export const weighted = <Key extends string>(chance: Chance, weights: Readonly<Record<Key, number>>): Key =>
  pickByWeight(chance, Object.keys(weights) as Key[], (key) => weights[key]);
