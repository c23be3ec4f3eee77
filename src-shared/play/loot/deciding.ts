import type { Command, CommandOf } from '../commands';
import type { Ruling } from '../ruling';
import { stageOf, type PlayState } from '../state';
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

export function handOut(ruling: Ruling, command: SpoilsCommand): void {
  switch (command.type) {
    case 'offer':
      return offer(ruling, command);
    case 'reward':
      return giveReward(ruling, command);
    case 'salvage':
      return salvage(ruling, command);
    case 'claim':
      return claim(ruling, command);
    case 'split':
      return split(ruling, command);
    case 'shareExperience':
      return shareExperience(ruling, command);
    case 'sell':
      return sell(ruling, command);
    case 'study':
      return study(ruling, command);
    case 'identify':
      return identify(ruling, command);
    case 'abandon':
      return abandon(ruling, command);
  }
}

/**
 * Adds to the spoils what a fight leaves, as it ends and as its foes are cleared away. It runs after the whole command,
 * by when dropped weapons are back in their owners' hands.
 */
export function followFightsEnd(ruling: Ruling, before: PlayState): void {
  keepBodies(ruling, before);
  keepFoesExperience(ruling, before);
  if (stageOf(before) !== 'fighting' || stageOf(ruling.state) !== 'ended') return;
  learnFromUse(ruling);
  rewardFight(ruling);
}
