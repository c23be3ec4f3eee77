import type { Chronicle } from '../history/chronicle';
import type { Precedent } from '../history/rulings';
import type { Item } from '../model/item';
import type { PlayState } from '../model/state';
import type { Campaign } from '../prep/binder';
import type { Design } from '../prep/workshop';
import type { Card, DesignType } from '../rules/system/designs';
import type { HouseRule } from '../rules/system/house-rules';
import type { RuleTable } from '../rules/system/presentation';

/** What there is to read of a hit without going to its screen. A note and a foe are looked up by the hit's id. */
export type Page =
  | { kind: 'note' }
  | { kind: 'foe' }
  | { kind: 'item'; item: Item }
  | { kind: 'design'; type: DesignType; design: Pick<Design, 'raw' | 'activities'> }
  /** The DM's own writing, in Markdown. */
  | { kind: 'prose'; text: string; from?: { dungeon: string } }
  | { kind: 'rule'; text: string; lines?: Card['lines'] }
  | { kind: 'house rule'; rule: HouseRule }
  | { kind: 'table'; table: RuleTable };

export interface Hit {
  title: string;
  /** Says what kind of thing was found, or where. */
  hint: string;
  /** More text in which the words may stand. */
  body?: string;
  /** The screen that shows it, and its id there. "moment" is a step of the log, and "cast" a creature in it. */
  place: string;
  id: string;
  page?: Page;
}

/** A campaign at one moment. Searches keep their work by this object, so a change to play or prep needs a new one. */
export interface Holdings {
  campaign: Campaign;
  state: PlayState;
  chronicle: Chronicle;
  book: readonly Precedent[];
}
