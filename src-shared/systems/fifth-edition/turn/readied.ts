/** A readied action waits as an effect, which runs out as its bearer's next turn starts. */

import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import { counterOf, setCount } from '../../../rules/resources';
import { hasEffect } from '../../../rules/conditions';
import { slotCounter } from '../sheet/slots';
import { record, spentBy } from './spent';

export const READIED = 'readied';

export const isReadied = (creature: Creature): boolean =>
  spentBy(creature).readied !== undefined && hasEffect(creature, READIED);

/** Ends the wait. A held spell that is not the one released has cost its slot all the same. */
export function stopWaiting<Sheet>(ctx: StepContext<Sheet>, id: string, isSpellCast: boolean = false): void {
  const creature = ctx.creature(id);
  const { readied } = spentBy(creature);
  if (!readied) return;
  record(ctx, id, { readied: undefined });
  endEffectsWhere(ctx, ({ name }, bearer) => name === READIED && bearer.id === id);
  if (readied.spell === undefined || isSpellCast) return;
  const slot = counterOf(creature, slotCounter(readied.spell));
  if (slot) setCount(ctx, id, slot.name, Math.max(0, slot.left - 1));
  ctx.tell({ text: `${creature.name}’s readied spell is lost`, about: [id] });
}
