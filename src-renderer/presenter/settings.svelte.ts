import { z } from 'zod';
import { Remembered } from '../ui/remembered.svelte';

const LEAST_INCHES = 10;
const MOST_INCHES = 120;

const settingsSchema = z.object({
  follows: z.boolean(),
  inchTiles: z.boolean(),
  diagonal: z.number().min(LEAST_INCHES).max(MOST_INCHES),
  /** The thumbnail stays in view. */
  pinned: z.boolean(),
});
type Values = z.infer<typeof settingsSchema>;

const DEFAULTS: Values = { follows: true, inchTiles: false, diagonal: 43, pinned: false };

/** The display's settings, which belong to the computer and not to a campaign. */
export class Settings extends Remembered<Values> {
  constructor() {
    super('player-display', settingsSchema, DEFAULTS);
  }

  /** Returns the problem, or null. */
  setDiagonal(text: string): string | null {
    const read = settingsSchema.shape.diagonal.safeParse(Number(text));
    if (!read.success) return `Give the diagonal in inches, from ${LEAST_INCHES} to ${MOST_INCHES}.`;
    this.set({ diagonal: read.data });
    return null;
  }
}
