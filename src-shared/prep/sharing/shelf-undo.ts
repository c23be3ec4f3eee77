import type { Undoable } from '../../log/edit-lane';
import type { Campaign } from '../binder';
import { dungeonLaneOf, shelfOf } from '../dungeon/dungeons';
import { laneWithImports } from './receipts';

/** The shelf's Undo. Where it would take away a dungeon that has been drawn in since it was added, its title says so. */
export function dungeonListUndoOf(campaign: Campaign): Undoable {
  const shelf = laneWithImports(campaign, 'dungeon');
  const [added] = shelfOf(campaign).edits.at(-1)?.put ?? [];
  const lane = added && dungeonLaneOf(campaign, added.id);
  return lane?.edits.length
    ? { ...shelf, undoTitle: `Add ${lane.state.name}, and all that is drawn in it` }
    : shelf;
}
