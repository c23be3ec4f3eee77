import { requireTurn } from '../../play/fight';
import { walkPlainly } from '../../play/plain-movement';
import { fieldOf } from '../../play/space';
import type { Creature } from '../../play/state';
import type { Action, Gait } from '../../play/system';
import type { Sheet } from './sheet';

const gaitOf = ({ sheet }: Creature<Sheet>): Gait => ({ allowance: sheet.speed, provokes: false });

export const move: Action<Sheet> = {
  key: 'move',
  label: 'Move',
  help: 'Moves up to its speed across the field.',
  shortcut: 'M',
  targeted: false,
  options: [],
  relevant: ({ at }) => at !== null,
  aim: (_state, actor) => ({ kind: 'path', gait: gaitOf(actor) }),
  perform(ruling, { actor, tiles }) {
    fieldOf(ruling.state);
    ruling.name(`${actor.name} moves`);
    requireTurn(ruling, actor);
    walkPlainly(ruling, actor, gaitOf(actor), tiles);
  },
};
