import { sortBy } from 'es-toolkit';
import { isWithParty, type Creature } from '#shared/model/creature';
import { onceFor } from '#shared/util/memo';

/** The letters for picking targets. N ends the turn, and D, K, H and L are needed to type dice such as 2d20kh1. */
const LETTERS = [...'ABCEFGIJMOPQRSTUVWXYZ'];

/** A letter for each creature: its initial where that is free, or else the next free letter after it. */
function singleLetters(creatures: readonly Creature[], free: string[]): Map<string, string> {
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

/** The likeliest targets come first: the party, then whoever stands nearest to it. The dead and lairs come last. */
function byLikelihood(creatures: readonly Creature[]): Creature[] {
  const places = creatures.filter(isWithParty).flatMap(({ at }) => at ?? []);
  const distanceOf = ({ at }: Creature): number =>
    at ? Math.min(...places.map(({ x, y }) => Math.hypot(x - at.x, y - at.y))) : 0;
  const ranked = creatures.map((creature) => ({
    creature,
    group: creature.life === 'dead' || creature.tokenless ? 2 : isWithParty(creature) ? 0 : 1,
    distance: distanceOf(creature),
  }));
  return sortBy(ranked, ['group', 'distance']).map(({ creature }) => creature);
}

/**
 * The keys that pick each creature, by id. Where there are more creatures than letters, the last letters of the
 * alphabet only begin labels of two keys, so that no label is the start of another.
 */
export const lettersFor = onceFor((creatures: readonly Creature[]): ReadonlyMap<string, string> => {
  const { length } = LETTERS;
  if (creatures.length <= length) return singleLetters(creatures, [...LETTERS]);
  const singleCount = length - Math.ceil((creatures.length - length) / (length - 1));
  const likeliest = new Set(byLikelihood(creatures).slice(0, singleCount));
  const letters = singleLetters(
    creatures.filter((each) => likeliest.has(each)),
    LETTERS.slice(0, singleCount),
  );
  const pairs = LETTERS.slice(singleCount).flatMap((first) => LETTERS.map((second) => first + second));
  for (const { id } of creatures) if (!letters.has(id)) letters.set(id, pairs.shift() ?? '');
  return letters;
});
