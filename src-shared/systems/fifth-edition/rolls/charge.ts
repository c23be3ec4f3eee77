import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { Blow } from './blow';

/** Whether an attacker has come so many feet straight at its target in this turn. Without a map, the DM says so. */
export function hasCharged(_state: PlayState, { options }: Blow, _target: Creature, _feet: number): boolean {
  return options.charged === true;
}
