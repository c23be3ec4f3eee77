import type { Chronicle } from '../history/chronicle';
import type { Precedent } from '../history/rulings';
import type { PlayState } from '../model/state';
import type { Campaign } from '../prep/binder';

export interface Hit {
  title: string;
  /** Says what kind of thing was found, or where. */
  hint: string;
  /** More text in which the words may stand. */
  body?: string;
  /** The screen that shows it, and its id there. "moment" is a step of the log, and "cast" a creature in it. */
  place: string;
  id: string;
}

export interface Holdings {
  campaign: Campaign;
  state: PlayState;
  chronicle: Chronicle;
  book: readonly Precedent[];
}
