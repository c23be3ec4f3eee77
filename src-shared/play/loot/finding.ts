import type { Step } from '../step';

/** Whether a room or a chest added to the spoils. Loot that is only described adds nothing. */
export const findsLoot = ({ facts }: Step): boolean =>
  facts.some(({ type }) => type === 'lootTaken') &&
  facts.some(({ type }) => type === 'spoilSet' || type === 'spoilsCoinsSet');
