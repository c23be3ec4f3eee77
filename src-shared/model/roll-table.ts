/** A roll table as play takes it from prep. Its rows have been read already, so the rules only throw dice. */

import { z } from 'zod';
import { formulaSchema } from '../dice/notation';

export const DEEPEST_TABLES = 8;

const rowPartSchema = z.union([
  z.string(),
  /** A link or a comment, of which players get other words or none. */
  z.object({ text: z.string(), forPlayers: z.string() }),
  z.object({ dice: formulaSchema }),
  /** Rolls on another table of the copy, by its id. */
  z.object({ table: z.string(), times: formulaSchema.optional() }),
]);
export type RowPart = z.infer<typeof rowPartSchema>;

const tableCopySchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Null where there is one row, and so nothing to roll. */
  dice: formulaSchema.nullable(),
  /** The totals that give each row, from the lowest up. Totals with no parts are a gap, and are rolled again. */
  rows: z.array(z.object({ from: z.int(), to: z.int(), parts: z.array(rowPartSchema).nullable() })),
});
export type TableCopy = z.infer<typeof tableCopySchema>;

/** The table that is rolled, and then those that it can lead to. */
export const tableCopiesSchema = z.array(tableCopySchema).min(1);

/** What one roll on a table came to. */
export const tableResultSchema = z.object({
  table: z.object({ id: z.string(), name: z.string() }),
  /** Markdown, with its links. */
  text: z.string(),
  /** Without comments, secrets and the targets of links. */
  forPlayers: z.string(),
});
export type TableResult = z.infer<typeof tableResultSchema>;

export const MARCH_PACES = { none: 0, walking: 1, careful: 30 } as const;

/** How a dungeon checks for wandering monsters: every so many minutes, with a chance of `chance` in `outOf`. */
export const wanderingRuleSchema = z.object({
  minutes: z.int().min(1),
  chance: z.int().min(1),
  outOf: z.int().min(2).max(1000),
  /** How fast the clock runs as the party marches. `MARCH_PACES` has the seconds that a tile takes. */
  pace: z.enum(['none', 'walking', 'careful']),
});
export type WanderingRule = z.infer<typeof wanderingRuleSchema>;
