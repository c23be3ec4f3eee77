import type { Creature } from '../../../model/creature';
import type { ChosenDuration, Duration } from '../../../model/effect';
import { stageOf } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { durationFor } from '../../../rules/effects';
import type { Sheet } from '../sheet';
import type { Lasts } from './phrases';

/** Null for an effect that ends at once, since there are no more turns to count after the fight. */
export function durationOf(
  ctx: StepContext<Sheet>,
  lasts: Lasts | null,
  user: Creature,
  bearer: Creature,
): Duration | null {
  if (!lasts) return { kind: 'lasting' };
  const stage = stageOf(ctx.state);
  if (stage !== 'fighting' && lasts.kind === 'this-turn')
    return { kind: 'turn', edge: 'end', creature: user.id, creatureName: user.name, turns: 0 };
  if (stage === 'ended' && lasts.kind === 'turn') return null;
  const span: ChosenDuration =
    lasts.kind === 'turn'
      ? { kind: 'turn', edge: lasts.edge, creature: lasts.whose === 'your' ? user.id : null, count: 1 }
      : lasts;
  return durationFor(ctx, span, bearer);
}
