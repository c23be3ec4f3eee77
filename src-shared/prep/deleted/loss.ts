import type { Undoable } from '../../log/edit-lane';
import type { Lane } from '../../log/lane';
import type { Level } from '../../model/dungeon';

/** What the Deleted list shows of a thing. */
export interface Description {
  /** Such as "Dungeon" or "Room". */
  kind: string;
  name: string;
  /** The thing's contents or text, which the list and the search look through. */
  text: string;
  map?: Level;
}

/** A part that an edit took from a `Thing`, such as a room from a dungeon, or the version that an import replaced. */
export interface Loss<Thing> extends Description {
  isBack(thing: Thing): boolean;
  /** False while the part has nowhere to go back to, as when a room's level is deleted. */
  hasPlace?(thing: Thing): boolean;
  /** Commits one edit with this title. */
  restore(title: string, thing: Thing): void;
  /** Its id on the screen that shows it, where that is not the thing's own. */
  address?: string;
}

/** A lane that is read again from its first record. */
export interface LaneReplay<Thing> {
  /** The ids of the things that one of its edits touches. */
  idsIn(edit: unknown): readonly string[];
  /** A thing as the records so far leave it. */
  get(id: string): Thing | undefined;
  lane: Lane<unknown, unknown>;
}

/** A lane of prep, with all that the Deleted list needs to know of the things in it. */
export interface LossSource<Thing> {
  lane: Undoable & { name: string };
  /** The screen that shows its things. */
  screen: string;
  replay(): LaneReplay<Thing>;
  describe(thing: Thing): Description;
  /** Commits one edit that adds a deleted thing again, under the id that it had. */
  restore(title: string, thing: Thing): void;
  /** `edit` is undefined where the change came of undo or redo. */
  lossesBetween(before: Thing, after: Thing, edit: unknown): Loss<Thing>[];
  /** The ids of the things in other lanes that a thing uses. */
  needs?(thing: Thing): string[];
}
