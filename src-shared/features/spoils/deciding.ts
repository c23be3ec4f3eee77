import { stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { Command, CommandOf } from '../../rules/registered';
import { keepBodies } from './bodies';
import { abandon, claim, keepFoesExperience, shareExperience } from './claiming';
import { SPOILS_COMMANDS } from './commands';
import { identify, learnFromUse, study } from './knowing';
import { offer, salvage } from './offering';
import { giveReward, rewardFight } from './rewarding';
import { sell, split } from './sharing';

type SpoilsCommand = CommandOf<(typeof SPOILS_COMMANDS)[number]['shape']['type']['value']>;

const TYPES = new Set<string>(SPOILS_COMMANDS.map(({ shape }) => shape.type.value));

export const isSpoilsCommand = (command: Command): command is SpoilsCommand => TYPES.has(command.type);

export function handOut(ctx: StepContext, command: SpoilsCommand): void {
  switch (command.type) {
    case 'offer':
      return offer(ctx, command);
    case 'reward':
      return giveReward(ctx, command);
    case 'salvage':
      return salvage(ctx, command);
    case 'claim':
      return claim(ctx, command);
    case 'split':
      return split(ctx, command);
    case 'shareExperience':
      return shareExperience(ctx, command);
    case 'sell':
      return sell(ctx, command);
    case 'study':
      return study(ctx, command);
    case 'identify':
      return identify(ctx, command);
    case 'abandon':
      return abandon(ctx, command);
  }
}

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
