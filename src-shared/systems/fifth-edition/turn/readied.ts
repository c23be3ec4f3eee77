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

/** Spends the slot of a spell that is to be held, or hands it back. */
export function changeHeldSlot<Sheet>(ctx: StepContext<Sheet>, id: string, level: number, by: 1 | -1): void {
  const slot = counterOf(ctx.creature(id), slotCounter(level));
  if (slot) setCount(ctx, id, slot.name, Math.max(0, slot.left + by));
}

/** Ends the wait. A spell that is released spends a slot as any does, so it gets back the one that was spent to hold it. */
export function stopWaiting<Sheet>(ctx: StepContext<Sheet>, id: string, isSpellCast: boolean = false): void {
  const creature = ctx.creature(id);
  const { readied } = spentBy(creature);
  if (!readied) return;
  record(ctx, id, { readied: undefined });
  endEffectsWhere(ctx, ({ name }, bearer) => name === READIED && bearer.id === id);
  if (readied.spell === undefined) return;
  if (isSpellCast) changeHeldSlot(ctx, id, readied.spell, 1);
  else ctx.tell({ text: `${creature.name}’s readied spell is lost`, about: [id] });
}
