/** A game's reader of stat blocks and spells, as publishers print them and other tools store them. */

import type { Activity, Played } from '../../model/activity';
import type { FoeDesign } from '../../model/foe';

/** One entry of a stat block, such as an action, beside what was understood of it. */
export interface ReadEntry {
  /** The heading that it stands under, such as "Actions". */
  section: string;
  name: string;
  text: string;
  /** The names of the foe's abilities that came of it. One entry can give several, as a list of spells does. */
  abilities: string[];
}

export interface ReadFoe {
  design: FoeDesign;
  /** The whole block as it was given. */
  source: string;
  entries: ReadEntry[];
  /** Whatever has no place on the sheet, such as its lore, for the foe's note. */
  note: string;
  /** What is doubtful, such as an average that does not agree with its dice. */
  warnings: string[];
}

export interface ReadSpell {
  activity: Activity;
  level: number;
  source: string;
  warnings: string[];
}

export interface Reading {
  foes: ReadFoe[];
  spells: ReadSpell[];
  /** Names whatever was left out, and why. */
  warnings: string[];
  /** How many stat blocks were found and left out. */
  unreadFoes?: number;
}

export interface Share {
  read: number;
  of: number;
}

/** How much of a reading is as it was printed, and how much of it is played. */
export interface ReadingFigures {
  /** With an armour class and hit points. */
  monsters: Share;
  /** With their bonus and damage. */
  attacks: Share;
  /** With their difficulty. */
  saves: Share;
  actions: Record<Played, number>;
  traits: Record<Played, number>;
  /** Those that deal damage, heal or give a condition. */
  combatSpells: Record<Played, number>;
}

/** Finds a spell that the campaign has, so that a monster which lists it gets a copy. */
export type FindSpell = (name: string) => Activity | undefined;

export interface Reader {
  /** The section of the entries that are no actions. */
  traitsHeading: string;
  figuresOf(reading: Reading): ReadingFigures;
  /** Reads any number of stat blocks and spells. It finds none in text of another kind. */
  readText(text: string, findSpell: FindSpell): Reading;
  /** Reads a spreadsheet's cells, its headings among them. */
  readRows(rows: readonly (readonly string[])[], findSpell: FindSpell): Reading;
}
