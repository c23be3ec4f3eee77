import { z } from 'zod';
import { defineFact } from '../../model/fact';
import { tableResultSchema } from '../../model/roll-table';

export const TABLE_FACTS = {
  /** `totals` are those that came up, on each table that was rolled. Players never hear of a wandering result. */
  tableRolled: defineFact({
    ...tableResultSchema.shape,
    totals: z.array(z.object({ table: z.string(), total: z.int() })),
    isWandering: z.literal(true).optional(),
  }),
};
