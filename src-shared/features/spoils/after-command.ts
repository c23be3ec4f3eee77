import { stageOf, type PlayState } from '../../model/state';
import { StepContext } from '../../rules/context';
import { keepBodies } from './bodies';
import { keepFoesExperience } from './claiming';
import { learnFromUse } from './knowing';
import { rewardFight } from './rewarding';

/**
 * Adds to the spoils what a fight leaves, as it ends and as its foes are cleared away. It runs after the whole command,
 * by when dropped weapons are back in their owners' hands.
 */
export function followFightsEnd(ctx: StepContext, before: PlayState): void {
  keepBodies(ctx, before);
  keepFoesExperience(ctx, before);
  if (stageOf(before) !== 'fighting' || stageOf(ctx.state) !== 'ended') return;
  learnFromUse(ctx);
  rewardFight(ctx);
}
