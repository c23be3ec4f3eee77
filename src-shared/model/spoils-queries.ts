import type { Body, Spoils } from './spoils';
import type { PlayState } from './state';

const NOTHING: Spoils = { items: [], coins: {}, experience: 0 };

export const spoilsIn = ({ spoils }: PlayState): Spoils => spoils ?? NOTHING;

export const bodiesIn = ({ spoils }: PlayState): readonly Body[] => spoils?.bodies ?? [];

/** Bodies do not count, since they have to be searched first. */
export function hasSpoilsToHandOut(state: PlayState): boolean {
  const { items, coins, experience } = spoilsIn(state);
  return items.length + Object.keys(coins).length + experience > 0;
}
