import type { Step } from '../engine/step';

/** Whether a room, a chest or a waiting reward added to the spoils. Loot that is only described adds nothing. */
export const findsLoot = ({ command, facts }: Step): boolean =>
  (command.type === 'reward' || facts.some(({ type }) => type === 'lootTaken')) &&
  facts.some(({ type }) => type === 'spoilSet' || type === 'spoilsCoinsSet');
