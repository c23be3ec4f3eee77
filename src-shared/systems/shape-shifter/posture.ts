import { z } from 'zod';
import type { Ruling } from '../../play/ruling';
import type { Creature } from '../../play/state';
import type { Sheet } from './sheet';
import { TIMINGS } from './timing';

/** Rounds are counted as they begin, so renumbering one changes nothing here. */
export const postureSchema = z.object({
  /** The round in which it fell unconscious: 0 for before the fight, and null while it is on its feet. */
  fellIn: z.int().nullable(),
  /** The last round in which each window was offered to it. */
  offeredIn: z.partialRecord(z.enum(TIMINGS), z.int()),
});
type Posture = z.infer<typeof postureSchema>;

export const FRESH_POSTURE: Posture = { fellIn: null, offeredIn: {} };

export const postureOf = ({ posture }: Creature): Posture =>
  (posture as Posture | undefined) ?? FRESH_POSTURE;

export function changePosture(ruling: Ruling<Sheet>, creature: Creature, changes: Partial<Posture>): void {
  ruling.setPosture(creature, { ...postureOf(ruling.creature(creature.id)), ...changes });
}
