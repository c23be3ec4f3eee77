import type { Tactics } from '../../../play/tactics';
import { approach, isInReach } from '../../../play/tactics/approach';
import { targetsOf } from '../../../play/tactics/targets';
import { act } from '../../../play/tactics/turn';
import { speedOf } from '../modifiers';
import type { Sheet } from '../sheet';
import { MOVEMENT } from '../threat';

export const TACTICS: Tactics<Sheet> = {
  *choices(state, actor) {
    if (!state.fight.actionsLeft.includes('standard')) return;
    const reach = actor.sheet.weapon.range;
    yield act(actor, 'stand');
    yield act(actor, 'reload');
    for (const target of targetsOf(MOVEMENT, state, actor)) {
      if (isInReach(MOVEMENT, state, actor, target, reach)) yield act(actor, 'attack', [target]);
      const gait = { allowance: speedOf(actor), provokes: true };
      const leg = approach(MOVEMENT, state, actor, gait, { target, reach });
      if (leg?.kind === 'move') yield act(actor, 'move', [], { tiles: leg.path });
      if (leg?.kind === 'door') yield { type: 'swing', door: leg.door.id, open: true };
    }
  },
  ignores: ['Abilities and healing.'],
};
