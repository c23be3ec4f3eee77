import { z } from 'zod';
import { COMPASS } from '../../field/compass';
import type { Ruling } from '../../play/ruling';
import type { Creature } from '../../play/state';
import type { Sheet } from './sheet';

export const postureSchema = z.object({
  facing: z.enum(COMPASS).nullable(),
  /** How many of its counts have come up this round. It is kept only for those who have more than one. */
  countsUsed: z.int().min(0),
});
type Posture = z.infer<typeof postureSchema>;

export const AT_EASE: Posture = { facing: null, countsUsed: 0 };

export const postureOf = ({ posture }: Creature): Posture => (posture as Posture | undefined) ?? AT_EASE;

export function changePosture(ruling: Ruling<Sheet>, { id }: Creature, changes: Partial<Posture>): void {
  const creature = ruling.creature(id);
  const [was, now] = [postureOf(creature), { ...postureOf(creature), ...changes }];
  if (was.facing !== now.facing || was.countsUsed !== now.countsUsed) ruling.setPosture(creature, now);
}
