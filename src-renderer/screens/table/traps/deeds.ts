import type { TrapAction } from '#shared/features/traps/handling';
import { heroesByNearness } from '#shared/features/traps/places';
import type { Creature } from '#shared/model/creature';
import type { LaidTrap } from '#shared/model/trap';
import type { Session } from '../../../state/session.svelte';

export const DEED_LABELS: Record<TrapAction, string> = {
  disarm: 'Disarm',
  open: 'Open it',
  spring: 'Spring',
  reveal: 'Reveal',
  reset: 'Reset',
  hide: 'Hide again',
  remove: 'Remove',
};

/** Whether a hero does the deed. The DM does the others. */
export const needsHandler = (deed: TrapAction): boolean => deed === 'disarm' || deed === 'open';

/** The hero who is likeliest to handle a trap: the one who has the turn, or else the nearest. */
export function handlerOf({ state, active }: Session, trap: LaidTrap): Creature | undefined {
  const heroes = heroesByNearness(state, trap);
  return heroes.find(({ id }) => id === active?.id) ?? heroes[0];
}
