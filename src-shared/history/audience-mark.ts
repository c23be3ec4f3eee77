import type { Step } from '../engine/step';
import { hindsightOf } from '../views/hindsight';
import type { Chronicle } from './chronicle';

/** How the DM's log marks a step: kept from the players, or shown to them by the DM's own word. Most have no mark. */
export function audienceMarkOf(chronicle: Chronicle, step: Step): 'hidden' | 'shown' | null {
  const { game } = chronicle;
  const hindsight = hindsightOf(game);
  const index = Math.max(game.first, chronicle.find(step.id)?.index ?? game.steps.length);
  if (hindsight.isHiddenStep(step, () => game.stateAfter(index))) return 'hidden';
  return (hindsight.verdictOn(step) ?? step.command.secret) === false ? 'shown' : null;
}
