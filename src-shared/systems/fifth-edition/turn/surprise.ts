import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { is2024 } from '../house';

export const SURPRISE = {
  marked: 'surprised',
  help: 'By the 2014 rules they lose their first turn. By the 2024 rules they have disadvantage on initiative.',
};

/** By the 2014 rules, a surprised creature can do nothing until its first turn ends. That turn gives it no actions. */
export function isHeldBySurprise({ fight, house }: PlayState, { id }: Pick<Creature, 'id'>): boolean {
  if (fight.roundsBegun !== 1 || !fight.surprised.includes(id) || is2024(house)) return false;
  return !fight.called.includes(id) || (fight.active === id && fight.actionsLeft.length === 0);
}
