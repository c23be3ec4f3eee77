import type { Location } from '../../model/location';
import { findCreature, teamIn } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { joinOrder } from '../../rules/rounds/initiative';
import { findRoomFor } from './placing';
import { closeRanks } from './roster';

/** Once a location is resumed, heroes and allies who have joined since its pause get a place in it, and those who have gone lose theirs. */
export function reorderHeroes(ctx: StepContext, { departures, fight }: Location): void {
  const veterans = departures.map(({ id }) => id);
  for (const hero of teamIn(ctx.state).filter(({ id }) => !veterans.includes(id))) {
    findRoomFor(ctx, hero.id);
    if (fight.round !== null) joinOrder(ctx, hero);
    else ctx.emit({ type: 'orderSet', order: [...ctx.state.fight.order, hero.id] });
  }
  const gone = veterans.filter((id) => !findCreature(ctx.state, id));
  if (gone.length > 0) closeRanks(ctx, gone);
}
