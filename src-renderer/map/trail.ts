import type { Die } from '#shared/dice/die';
import { recorded } from '#shared/dice/rolls';
import type { Game } from '#shared/engine/game';
import { isAboutTrap } from '#shared/features/traps/meeting';
import { areAllies, type Creature } from '#shared/model/creature';
import { findCreature } from '#shared/model/state';
import type { Command } from '#shared/rules/registered';
import { lengthIn } from '#shared/rules/space';
import type { Marks } from '../state/aim';
import { pathMarks } from './marks';

/**
 * Previews the path that a command would move its actor along, and the foes who could react. It runs the rules,
 * declining every reaction, rolling no dice and stopping at any trap, so it works for any ability that moves.
 */
export function commandMarks(game: Game, command: Command, dice: readonly Die[] = []): Marks {
  const actor = command.type === 'act' ? findCreature(game.state, command.actor) : undefined;
  const asked: Creature[] = [];
  const decision = game.decide(command, recorded(dice), (question) => {
    if (isAboutTrap(question)) return undefined;
    const creature = findCreature(game.state, question.about ?? null);
    if (creature && !(actor && areAllies(creature, actor))) asked.push(creature);
    return 'no';
  });
  const facts =
    decision.kind === 'step' ? decision.step.facts : decision.kind === 'question' ? decision.facts : [];
  const question = decision.kind === 'question' ? decision.question : undefined;
  const trapped =
    question?.kind === 'choice' && isAboutTrap(question)
      ? findCreature(game.state, question.about ?? null)
      : undefined;
  const mover = trapped ?? actor;
  const path = facts.flatMap((fact) =>
    fact.type === 'creatureMoved' && fact.creature === mover?.id ? fact.path : [],
  );
  return mover
    ? pathMarks(
        mover,
        path,
        asked,
        lengthIn(game.system.combat.movement, path.length),
        trapped && 'stops on a trap',
      )
    : {};
}
