/** The sources that the dice of a step can come from. */
import { dieAt, type DiceSource, type Die, type DieKey } from './die';
import { poolWithout } from './pool';

/** Gives a whole number from 1 to `sides`, each equally likely. */
export type Roller = (sides: number) => number;

export const sameKey = (a: DieKey, b: DieKey): boolean =>
  a.purpose === b.purpose &&
  a.subject === b.subject &&
  a.sides === b.sides &&
  a.nth === b.nth &&
  a.fudge === b.fudge;

export const noDice: DiceSource = () => undefined;

/** For a trial whose outcome is thrown away. */
export const middlingDice: DiceSource = (key) => dieAt(key, key.sides >> 1, false);

/** A called sum is found again only while all the dice that it was called for are still thrown. */
export const recorded =
  (dice: readonly Die[]): DiceSource =>
  (key) =>
    dice.find((die) => sameKey(die, key) && (!die.called || poolWithout(key.pool ?? [], die.called)));

export const rolledBy =
  (roller: Roller): DiceSource =>
  (key) =>
    dieAt(key, roller(key.sides), false);

/** Gives each key the die that it got the first time, however often a step is run. */
export function remembered(source: DiceSource): DiceSource {
  const given: Die[] = [];
  return firstOf(recorded(given), (key) => {
    const die = source(key);
    if (die) given.push(die);
    return die;
  });
}

export const firstOf =
  (...sources: DiceSource[]): DiceSource =>
  (key) => {
    for (const source of sources) {
      const die = source(key);
      if (die) return die;
    }
    return undefined;
  };
