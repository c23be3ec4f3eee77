import type { Values } from '../../forms/values';
import { houseValue } from '../../rules/system/house-rules';
import { HOUSE } from './house';

const EDGES = [20, 15, 10, 5];

interface Band {
  label: string;
  lowest: number;
}

/** The bands of initiative, from the top, as the DM calls them. The first and the last are open, so every total has one. */
export function bandsOf(house: Values): Band[] {
  const floors = EDGES.map((edge) => (houseValue(house, HOUSE.edgeGoesUp) ? edge : edge + 1));
  return [...floors, -Infinity].map((lowest, place) => {
    const above = floors[place - 1];
    if (above === undefined) return { label: `${lowest} and up`, lowest };
    return { label: lowest === -Infinity ? `Under ${above}` : `${lowest}–${above - 1}`, lowest };
  });
}
