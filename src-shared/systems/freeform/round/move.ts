import { walkPlainly } from '../../../features/movement/plain-movement';
import { totalOf } from '../../../rules/breakdown';
import { bonusesTo } from '../../../rules/modifiers';
import { requireTurn } from '../../../rules/rounds/fight';
import { fieldOf } from '../../../rules/space';
import type { Action, Gait } from '../../../rules/system/actions';
import { hasOnlyReminders } from '../base/conditions';
import type { DefinedGame } from '../base/game';
import type { Combatant, Sheet } from '../base/sheet';
import { movementOf } from '../world/distances';
import { spendPoints } from './points';

export const speedOf = ({ definition, formulas, owners }: DefinedGame, creature: Combatant): number =>
  Math.max(
    0,
    formulas.number(definition.distances.speed, creature) + totalOf(bonusesTo(owners, creature, 'speed')),
  );

export function moveOf(game: DefinedGame): Action<Sheet> {
  const { lengthText } = movementOf(game);
  const holdsStill = !hasOnlyReminders(game.definition);
  const gaitOf = (creature: Combatant): Gait => ({
    allowance: speedOf(game, creature),
    provokes: false,
    lengthText,
  });
  return {
    key: 'move',
    label: 'Move',
    help: 'Moves up to its speed across the field.',
    shortcut: 'M',
    targeted: false,
    options: [],
    relevant: ({ at }) => at !== null,
    aim: (_state, actor) => ({ kind: 'path', gait: gaitOf(actor) }),
    perform(ctx, { actor, tiles }) {
      fieldOf(ctx.state);
      ctx.name(`${actor.name} moves`);
      requireTurn(ctx, actor);
      if (holdsStill && game.isImmobile(actor))
        ctx.forbid(`${actor.name} has a condition that keeps it from moving.`);
      spendPoints(ctx, game, actor, game.definition.round.moveCost);
      walkPlainly(ctx, actor, gaitOf(actor), tiles);
    },
  };
}
