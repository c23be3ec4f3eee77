import type { Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { lengthIn } from '../../rules/space';
import type { Gait } from '../../rules/system/actions';
import type { Movement } from '../../rules/system/movement';
import { moveAlong } from '../traps/meeting';
import { costOfPart, lawfulRoute } from './routes';

/** Movement for a game that says nothing of the grid: a diagonal costs 1, entering rough ground 2, and the fallen bar nobody. */
export const PLAIN_MOVEMENT: Omit<Movement<unknown>, 'provokedAt'> = {
  distance: (columns, rows) => Math.max(columns, rows),
  stepCost: ({ toRough }) => (toRough ? 2 : 1),
  stepHeight: () => 1,
  crossesFallen: true,
};

/** Makes a move that provokes no attack of opportunity, and tells of it. */
export function walkPlainly(ctx: StepContext, mover: Creature, gait: Gait, waypoints: readonly Tile[]): void {
  const { system, state } = ctx;
  const route = lawfulRoute(ctx, mover, gait, waypoints);
  moveAlong(ctx, mover.id, route.path, {
    arrived(walked) {
      if (!ctx.isWorded) return;
      const { movement } = system.combat;
      const cost = costOfPart(movement, state, mover, route, walked);
      ctx.tell({
        text: `${mover.name} moves ${lengthIn(movement, walked.length)}`,
        aside: [cost, gait.allowance].map((tiles) => movement.lengthText?.(tiles) ?? tiles).join(' of '),
        about: [mover.id],
      });
    },
  });
}
