import { z } from 'zod';

const LEAST_INCHES = 10;
const MOST_INCHES = 120;
const KEY = 'player-display';

const settingsSchema = z.object({
  follows: z.boolean(),
  inchTiles: z.boolean(),
  diagonal: z.number().min(LEAST_INCHES).max(MOST_INCHES),
  /** The thumbnail stays in view. */
  pinned: z.boolean(),
});
type Values = z.infer<typeof settingsSchema>;

const DEFAULTS: Values = { follows: true, inchTiles: false, diagonal: 43, pinned: false };

function stored(): Values {
  try {
    return settingsSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return DEFAULTS;
  }
}

/** The display's settings, which belong to the computer and not to a campaign. */
export class Settings {
  values: Values = $state.raw(stored());

  set(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    localStorage.setItem(KEY, JSON.stringify(this.values));
  }

  /** Returns the problem, or null. */
  setDiagonal(text: string): string | null {
    const read = settingsSchema.shape.diagonal.safeParse(Number(text));
    if (!read.success) return `Give the diagonal in inches, from ${LEAST_INCHES} to ${MOST_INCHES}.`;
    this.set({ diagonal: read.data });
    return null;
  }
}
