import type { Values } from '../../forms/values';
import { HOUSE, isOn } from './house';

const EDGES = [20, 15, 10, 5];

export interface Band {
  label: string;
  lowest: number;
}

/** From the top, as they are called. The first and the last are open, so every total has one. */
export function bandsOf(house: Values): Band[] {
  const floors = EDGES.map((edge) => (isOn(house, HOUSE.edgeGoesUp) ? edge : edge + 1));
  return [...floors, -Infinity].map((lowest, place) => {
    const above = floors[place - 1];
    if (above === undefined) return { label: `${lowest} and up`, lowest };
    return { label: lowest === -Infinity ? `Under ${above}` : `${lowest}–${above - 1}`, lowest };
  });
}
