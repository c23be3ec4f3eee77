import { isHero } from '../../model/creature';
import { stageOf, type PlayState } from '../../model/state';
import type { Command } from '../../rules/registered';
import { switchIn } from '../../rules/secret';
import { HIDDEN } from '../../rules/traits';

/**
 * NPCs that the DM adds in the app in the middle of a fight arrive hidden, unless the command says otherwise, since the
 * player display may be live. A script has no display, and gets exactly what it asks for.
 */
export function arrivingHidden(command: Command, state: PlayState): Command {
  if (command.type !== 'add' || isHero(command) || stageOf(state) !== 'fighting') return command;
  const isSaid = command.secret === false || switchIn(command.traits, HIDDEN) !== undefined;
  return isSaid ? command : { ...command, traits: { ...command.traits, hidden: 'on' } };
}
