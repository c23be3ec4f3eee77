import { requireTurn } from '../../play/fight';
import { lawfulRoute } from '../../play/routes';
import { fieldOf } from '../../play/space';
import type { Creature } from '../../play/state';
import type { Action, Gait } from '../../play/system';
import { counted } from '../../text';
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
    const { path, cost } = lawfulRoute(ruling, actor, gaitOf(actor), tiles);
    ruling.emit({ type: 'creatureMoved', creature: actor.id, path });
    ruling.tell({
      text: `${actor.name} moves ${counted(path.length, 'tile')}`,
      aside: `${cost} of ${actor.sheet.speed}`,
      about: [actor.id],
    });
  },
};
