import { z } from 'zod';

/** A copy of one line of a note's stock. `ware` is its design's id or its name, and without a `count` it never runs out. */
export const stockCopySchema = z.object({
  note: z.string(),
  title: z.string(),
  ware: z.string(),
  count: z.int().min(0).optional(),
});
export type StockCopy = z.infer<typeof stockCopySchema>;

/** How many of a ware have been bought from a note's stock since it was last restocked. */
export const soldSchema = z.object({ note: z.string(), ware: z.string(), count: z.int().min(0) });
export type Sold = z.infer<typeof soldSchema>;

interface WithSales {
  sold?: readonly Sold[];
}

export const soldOf = ({ sold }: WithSales, { note, ware }: Pick<Sold, 'note' | 'ware'>): number =>
  sold?.find((each) => each.note === note && each.ware === ware)?.count ?? 0;

export const leftOf = (state: WithSales, stock: StockCopy): number =>
  Math.max(0, (stock.count ?? Infinity) - soldOf(state, stock));
