import { walkPlainly } from '../../features/movement/plain-movement';
import type { Creature } from '../../model/creature';
import { requireTurn } from '../../rules/rounds/fight';
import { fieldOf } from '../../rules/space';
import type { Action, Gait } from '../../rules/system/actions';
import { speedOf } from './activities';
import type { Sheet } from './sheet';

const gaitOf = (creature: Creature<Sheet>): Gait => ({ allowance: speedOf(creature), provokes: false });

export const move: Action<Sheet> = {
  key: 'move',
  label: 'Move',
  help: 'Moves up to its speed across the field.',
  shortcut: 'M',
  targeted: false,
  options: [],
  relevant: ({ at }) => at !== null,
  aim: (_state, actor) => ({ kind: 'path', gait: gaitOf(actor) }),
  perform(ctx, { actor, tiles }) {
    fieldOf(ctx.state);
    ctx.name(`${actor.name} moves`);
    requireTurn(ctx, actor);
    walkPlainly(ctx, actor, gaitOf(actor), tiles);
  },
};
