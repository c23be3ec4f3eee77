import { joinOrder } from '../initiative';
import { findRoomFor } from '../placing';
import { closeRanks } from '../roster';
import type { Ruling } from '../ruling';
import { findCreature, heroesIn } from '../state';
import type { Paused } from './facts';

/** Once a table is resumed, heroes who have joined since its pause get a place in it, and those who have gone lose theirs. */
export function reorderHeroes<Sheet>(ruling: Ruling<Sheet>, { creatures, fight }: Paused): void {
  const veterans = creatures.flatMap(({ id, side }) => (side === 'party' ? id : []));
  for (const hero of heroesIn(ruling.state).filter(({ id }) => !veterans.includes(id))) {
    findRoomFor(ruling, hero.id);
    if (fight.round !== null) joinOrder(ruling, hero);
    else ruling.emit({ type: 'orderSet', order: [...ruling.state.fight.order, hero.id] });
  }
  const gone = veterans.filter((id) => !findCreature(ruling.state, id));
  if (gone.length > 0) closeRanks(ruling, gone);
}
