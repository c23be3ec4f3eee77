import type { PlayState } from '../../model/state';
import { StepContext } from '../../rules/context';
import { answerAlarm, showFoes } from './encounters';
import { lookAround } from './fog';
import { settleDeparted } from './survivors';

/** Runs after every command in a dungeon, since any of them can move a hero, open a view or take a foe away. */
export function updateExploration(ctx: StepContext, before: PlayState): void {
  if (!ctx.state.exploration.visit) return;
  settleDeparted(ctx, before);
  lookAround(ctx, before);
  answerAlarm(ctx);
  showFoes(ctx);
}
