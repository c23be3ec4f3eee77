import { walkPlainly } from '../../play/plain-movement';
import { fieldOf } from '../../play/space';
import type { PlayState } from '../../play/state';
import type { Action, Gait } from '../../play/system';
import { speedOf, type Combatant, type Sheet } from './sheet';
import { isTurnProper, requireAction } from './windows';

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
    fieldOf(ruling.state);
    ruling.name(`${actor.name} moves`);
    requireAction(ruling, actor);
    walkPlainly(ruling, actor, walk(ruling.state, actor), tiles);
  },
};
