import { walkPlainly } from '../../features/movement/plain-movement';
import type { PlayState } from '../../model/state';
import { fieldOf } from '../../rules/space';
import type { Action, Gait } from '../../rules/system/actions';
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
  perform(ctx, { actor, tiles }) {
    fieldOf(ctx.state);
    ctx.name(`${actor.name} moves`);
    requireAction(ctx, actor);
    walkPlainly(ctx, actor, walk(ctx.state, actor), tiles);
  },
};
