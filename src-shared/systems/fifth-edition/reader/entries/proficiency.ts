/** Works out the "PB" that some books print in a bonus, a DC or dice. */

import { CHALLENGES, proficiencyAt } from '../../words/scores';
import type { PrintedBlock } from '../printed';

/** A companion's block gives none, since it has its hero's. */
export function proficiencyIn({ traits }: PrintedBlock): number | undefined {
  const challenge = CHALLENGES.find(({ text }) => text === traits.cr);
  return Number(traits.proficiency) || (challenge && proficiencyAt(challenge.rating));
}

export const withProficiency = (text: string, bonus: number | undefined): string =>
  bonus === undefined
    ? text
    : text
        .replace(/\bPB ?d(?=\d)/g, `${bonus}d`)
        .replace(/\b(\d{1,3}) ?(?:\+|plus) ?PB\b/g, (_, flat) => String(Number(flat) + bonus))
        .replace(/(?<=d\d{1,3}) ?(?:\+|plus) ?PB\b/g, ` + ${bonus}`)
        .replace(/\bPB\b/g, String(bonus));
