import { z } from 'zod';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import type { Sheet } from './sheet';
import { TIMINGS } from './timing';

/** Rounds are counted as they begin, so renumbering one changes nothing here. */
export const combatStateSchema = z.object({
  /** The round in which it fell unconscious: 0 for before the fight, and null while it is on its feet. */
  fellIn: z.int().nullable(),
  /** The last round in which each window was offered to it. */
  offeredIn: z.partialRecord(z.enum(TIMINGS), z.int()),
});
type CombatState = z.infer<typeof combatStateSchema>;

export const FRESH_COMBAT_STATE: CombatState = { fellIn: null, offeredIn: {} };

export const combatStateOf = ({ combatState }: Creature): CombatState =>
  (combatState as CombatState | undefined) ?? FRESH_COMBAT_STATE;

export function changeCombatState(
  ctx: StepContext<Sheet>,
  creature: Creature,
  changes: Partial<CombatState>,
): void {
  ctx.setCombatState(creature, { ...combatStateOf(ctx.creature(creature.id)), ...changes });
}
