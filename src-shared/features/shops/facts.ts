import { z } from 'zod';
import { defineFact } from '../../model/fact';
import { soldSchema } from '../../model/shop';
import { changed } from '../../model/state';

export const SHOP_FACTS = {
  /** For the recap, in words such as "Ada", "Rope × 2" and "2 gold". Players read them, so they name no shop. */
  bought: defineFact({
    buyer: z.string(),
    isHero: z.boolean(),
    goods: z.string(),
    cost: z.string(),
  }),
  stockSold: defineFact({ sold: soldSchema }, (state, { sold }) =>
    changed(state, {
      sold: [
        ...(state.sold ?? []).filter(({ note, ware }) => note !== sold.note || ware !== sold.ware),
        sold,
      ],
    }),
  ),
  restocked: defineFact({ note: z.string() }, (state, { note }) =>
    changed(state, { sold: state.sold?.filter((each) => each.note !== note) }),
  ),
};
