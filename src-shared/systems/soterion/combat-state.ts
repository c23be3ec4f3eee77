import { z } from 'zod';
import { COMPASS } from '../../grid/compass';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import type { Sheet } from './sheet';

export const combatStateSchema = z.object({
  facing: z.enum(COMPASS).nullable(),
  /** How many of its counts have come up this round. Only a creature with Second Attack keeps this. */
  countsUsed: z.int().min(0),
});
type CombatState = z.infer<typeof combatStateSchema>;

export const AT_EASE: CombatState = { facing: null, countsUsed: 0 };

export const combatStateOf = ({ combatState }: Creature): CombatState =>
  (combatState as CombatState | undefined) ?? AT_EASE;

export function changeCombatState(
  ctx: StepContext<Sheet>,
  { id }: Creature,
  changes: Partial<CombatState>,
): void {
  const creature = ctx.creature(id);
  const was = combatStateOf(creature);
  const now = { ...was, ...changes };
  if (was.facing !== now.facing || was.countsUsed !== now.countsUsed) ctx.setCombatState(creature, now);
}
