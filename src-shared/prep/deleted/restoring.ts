import type { Undoable } from '../../log/edit-lane';
import { refuse } from '../../util/refusal';
import { NOTE_HEADING } from '../bestiary-edits';
import type { Campaign } from '../binder';
import { noteIdOn } from '../notes';
import { receiptsOf } from '../sharing/receipts';
import { deletedIn } from './list';
import type { Deleted } from './tracker';

/**
 * The entry with all that must come back with it: its note, and whatever it uses or was imported with that has been
 * deleted since. Anything that the DM deleted before the entry stays deleted.
 */
function withCompanions(campaign: Campaign, entry: Deleted, all: readonly Deleted[]): Deleted[] {
  if (entry.from !== undefined) return [entry];
  const wholeThings = all.filter(({ from }) => from === undefined);
  const found = new Set([entry]);
  for (const { id, needs } of found) {
    const { brought = [] } = receiptsOf(campaign).get(id) ?? {};
    const wanted = new Set([...needs, ...brought.flatMap(({ ids }) => ids)]);
    for (const other of wholeThings)
      if (other.id === noteIdOn({ id }, NOTE_HEADING) || (wanted.has(other.id) && other.seq > entry.seq))
        found.add(other);
  }
  return [...found];
}

/** One thing that was brought back, and the lane of each edit that it took. */
interface Restoration {
  title: string;
  lanes: Undoable[];
}

/**
 * Brings things back, and undoes that across lanes. Its Undo is right only while nothing else edits prep, as on the
 * Deleted screen.
 */
export class Restorer implements Undoable {
  readonly #done: Restoration[] = [];
  readonly #undone: Restoration[] = [];

  constructor(private readonly campaign: Campaign) {}

  get undoTitle(): string | null {
    return this.#done.at(-1)?.title ?? null;
  }

  get redoTitle(): string | null {
    return this.#undone.at(-1)?.title ?? null;
  }

  restore(key: string): void {
    const { campaign } = this;
    const all = deletedIn(campaign);
    const entry = all.find((each) => each.key === key) ?? refuse('That is back already.');
    const lanes: Undoable[] = [];
    for (const each of withCompanions(campaign, entry, all)) {
      const seq = campaign.journal.nextSeq;
      each.restore(`Bring back ${each.name}`);
      if (campaign.journal.nextSeq > seq) lanes.push(each.lane);
    }
    this.#done.push({ title: `Bring back ${entry.name}`, lanes });
    this.#undone.length = 0;
  }

  undo(): void {
    const restoration = this.#done.pop() ?? refuse('There is nothing to undo here.');
    for (const lane of restoration.lanes.toReversed()) lane.undo();
    this.#undone.push(restoration);
  }

  redo(): void {
    const restoration = this.#undone.pop() ?? refuse('There is nothing to redo here.');
    for (const lane of restoration.lanes) lane.redo();
    this.#done.push(restoration);
  }
}
