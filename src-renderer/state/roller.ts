import type { DiceSource, Die } from '#shared/dice/die';
import { readingsOf, type Reading } from '#shared/dice/readings';
import { rolledBy, type Roller } from '#shared/dice/rolls';
import type { WantedDice } from '#shared/dice/throwing';

export const roller: Roller = (sides) => Math.floor(Math.random() * sides) + 1;

export const freshDice: DiceSource = rolledBy(roller);

/** Reads typed dice in the `chosen` way, or else in the likeliest. If nothing is typed, the dice are rolled. */
export function diceFor(wanted: WantedDice, text: string, chosen: Reading['kind'] | '' = ''): Die[] {
  if (text.trim() === '')
    return [...wanted.dice, ...(wanted.roll?.later ?? [])].flatMap((key) => freshDice(key) ?? []);
  const readings = readingsOf(wanted, text);
  return (readings.find(({ kind }) => kind === chosen) ?? readings[0])?.dice ?? [];
}

export const anySeed = (): string => crypto.randomUUID();
