import type { Creature } from '#shared/model/creature';

/** The letters for picking targets. N ends the turn, and D, K, H and L are needed to type dice such as 2d20kh1. */
const LETTERS = [...'ABCEFGIJMOPQRSTUVWXYZ'];

/** A key for each creature: its initial where that is free, or else the next free letter after it. */
export function lettersFor(creatures: readonly Creature[]): Map<string, string> {
  const free = [...LETTERS];
  const letters = new Map<string, string>();
  const give = ({ id }: Creature, letter: string | undefined): void => {
    if (letter && !letters.has(id)) letters.set(id, free.splice(free.indexOf(letter), 1).join(''));
  };
  const initialOf = ({ name }: Creature): string => name.normalize('NFD').charAt(0).toUpperCase();
  for (const creature of creatures)
    if (free.includes(initialOf(creature))) give(creature, initialOf(creature));
  for (const creature of creatures)
    give(creature, free.find((letter) => letter > initialOf(creature)) ?? free[0]);
  return letters;
}
