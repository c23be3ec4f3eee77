import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import { setCount } from '../../../rules/resources';
import { clamp } from '../../../util/clamp';
import { fromTo } from '../../../util/text';

/** The counter that holds a creature's level of exhaustion. */
export const EXHAUSTION = 'exhaustion';

export const FATAL_EXHAUSTION = 6;

/** One that a sheet declares is full until it has a count, and a full one would kill, so only a count is read. */
export function exhaustionOf({ counts }: Creature): number {
  if (counts) for (const { name, left } of counts) if (name === EXHAUSTION) return left;
  return 0;
}

export function changeExhaustion<Sheet>(ctx: StepContext<Sheet>, id: string, by: number): void {
  const creature = ctx.creature(id);
  const from = exhaustionOf(creature);
  const to = clamp(from + by, 0, FATAL_EXHAUSTION);
  if (to === from) return;
  setCount(ctx, id, EXHAUSTION, to);
  ctx.tell({ text: `${creature.name}’s exhaustion`, aside: fromTo(from, to), about: [id] });
}
