import { unnumberedFoes } from '../../model/names';
import { stageOf } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { isInFog } from '../../rules/sight';

/** Whether play has yet to begin, so that the DM can still hide one of three goblins and leave no gap in the numbers. */
function isSettingUp({ state, command, flags: { setsUp = false } }: StepContext): boolean {
  if (stageOf(state) !== 'setup' || state.exploration.visit || state.scene) return false;
  return typeof setsUp === 'boolean' ? setsUp : setsUp(command as never);
}

/** Fixes the numbers by which players know the foes in sight. It runs before and after every command. */
export function numberFoes(ctx: StepContext): void {
  const { state } = ctx;
  const foes = unnumberedFoes(state);
  if (foes.length === 0 || isSettingUp(ctx)) return;
  const inFog = foes.flatMap((foe) => (isInFog(state, foe) ? foe.id : []));
  if (inFog.length < foes.length) ctx.emit({ type: 'foesNumbered', inFog });
}
