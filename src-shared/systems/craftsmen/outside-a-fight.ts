import { stageOf } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import type { Sheet } from './sheet';
import type { Cost } from './terms';

/** Outside a fight no turn comes to end an effect, so this ends those with at most `turns` turns to wait. */
function skipTurns(ctx: StepContext<Sheet>, turns: number): void {
  if (stageOf(ctx.state) !== 'fighting')
    endEffectsWhere(ctx, ({ duration }) => duration.kind === 'turn' && duration.turns <= turns);
}

/** A standard action stands for a whole turn, so a feint serves one attack. */
export function endTurnAfterAction(ctx: StepContext<Sheet>, cost: Cost): void {
  if (cost === 'standard' || cost === 'full') skipTurns(ctx, 0);
}

/** Everyone's next turn has gone by once the clock has moved, so a sapped guard is not still dazed an hour later. */
export function endTurnsAfterTime(ctx: StepContext<Sheet>): void {
  if (ctx.hasEmitted('clockSet')) skipTurns(ctx, 1);
}
