import { lawfulRoute } from '../../play/routes';
import { fieldOf } from '../../play/space';
import type { PlayState } from '../../play/state';
import type { Action, Gait, Movement } from '../../play/system';
import { counted } from '../../text';
import { speedOf, type Combatant, type Sheet } from './sheet';
import { isTurnProper, requireAction } from './windows';

export const MOVEMENT: Movement<Sheet> = {
  distance: Math.max,
  stepCost: ({ toRough }) => (toRough ? 2 : 1),
  stepHeight: () => 1,
};

const walk = ({ house }: PlayState, actor: Combatant): Gait => ({
  allowance: speedOf(actor, house),
  provokes: false,
});

export const move: Action<Sheet> = {
  key: 'move',
  label: 'Move',
  help: 'Crosses the field, as far as its speed allows.',
  shortcut: 'M',
  targeted: false,
  options: [],
  relevant: ({ at }, state) => at !== null && isTurnProper(state),
  aim: (state, actor) => ({ kind: 'path', gait: walk(state, actor) }),
  perform(ruling, { actor, tiles }) {
    const { id, name } = actor;
    const gait = walk(ruling.state, actor);
    fieldOf(ruling.state);
    ruling.name(`${name} moves`);
    requireAction(ruling, actor);
    const { path, cost } = lawfulRoute(ruling, actor, gait, tiles);
    ruling.emit({ type: 'creatureMoved', creature: id, path });
    ruling.tell({
      text: `${name} moves ${counted(path.length, 'tile')}`,
      aside: `${cost} of ${gait.allowance}`,
      about: [id],
    });
  },
};
