import { recorded, type Die } from '../../src-shared/dice/rolls';
import type { Command } from '../../src-shared/play/commands';
import type { Game } from '../../src-shared/play/game';
import { findCreature, type Creature } from '../../src-shared/play/state';
import { counted } from '../../src-shared/text';
import { wayMarks, type Marks } from './marks';

/**
 * Where a command would take its actor, and who could cut in on the way. The rules are asked, with every offer
 * declined and no die rolled, so this serves any ability that moves.
 */
export function trailOf(game: Game, command: Command, dice: readonly Die[] = []): Marks {
  const mover = command.type === 'act' ? findCreature(game.state, command.actor) : undefined;
  const asked: Creature[] = [];
  const decision = game.decide(command, recorded(dice), ({ about }) => {
    const creature = findCreature(game.state, about ?? null);
    if (creature && creature.side !== mover?.side) asked.push(creature);
    return 'no';
  });
  const facts =
    decision.kind === 'step' ? decision.step.facts : decision.kind === 'question' ? decision.facts : [];
  const path = facts.flatMap((fact) =>
    fact.type === 'creatureMoved' && fact.creature === mover?.id ? fact.path : [],
  );
  return mover ? wayMarks(mover, path, asked, counted(path.length, 'tile')) : {};
}
