/** What a creature's move can set off: the zones that it enters, and the triggers of the foes beside it. */

import type { Timing } from '../../model/activity';
import { areEnemies, type Creature } from '../../model/creature';
import type { StepContext } from '../context';
import { repertoireOf } from '../repertoire';
import { areAdjacent, zonesOf } from '../space';
import { trigger } from './perform';

const watchesMoves = <Sheet>({ system }: StepContext<Sheet>, { sheet }: Creature<Sheet>): boolean =>
  repertoireOf(system, sheet).triggers.has('foe-moves');

export const isAnyoneWatchingMoves = <Sheet>(ctx: StepContext<Sheet>): boolean =>
  ctx.state.creatures.some((each) => watchesMoves(ctx, each));

/** Whether there is anything for a move to set off. Where there is not, it need not go a tile at a time. */
export const canMoveSetOff = <Sheet>(ctx: StepContext<Sheet>): boolean =>
  zonesOf(ctx.state).length > 0 || isAnyoneWatchingMoves(ctx);

/** Notes the foes beside a creature that is about to step, and gives a function that sets off their triggers. */
export function watchStep<Sheet>(
  ctx: StepContext<Sheet>,
  mover: Creature<Sheet>,
): (...timings: Timing[]) => void {
  const watchers = ctx.state.creatures.filter(
    (foe) => areEnemies(foe, mover) && areAdjacent(ctx.state, foe, mover) && watchesMoves(ctx, foe),
  );
  return (...timings) => {
    for (const { id } of watchers) trigger(ctx, { on: 'foe-moves', owner: id, other: mover.id }, ...timings);
  };
}
