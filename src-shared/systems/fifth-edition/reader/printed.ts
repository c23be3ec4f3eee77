/** A stat block and a spell once their layout has been read, and before their sentences have. */

import type { RawFields } from '../../../forms/values';

export const SECTIONS = {
  trait: 'Traits',
  action: 'Actions',
  bonus: 'Bonus actions',
  reaction: 'Reactions',
  legendary: 'Legendary actions',
  mythic: 'Mythic actions',
  lair: 'Lair actions',
} as const;
export type Section = keyof typeof SECTIONS;

export interface PrintedEntry {
  section: Section;
  /** As printed and without its full stop, such as "Fire Breath (Recharge 5-6)". Empty for a section's opening words. */
  name: string;
  /** Plain text, with no markup and no hard wraps. Paragraphs and the items of a list are parted by "\n". */
  text: string;
}

export interface PrintedBlock {
  name: string;
  /** As `add` takes them: `hp` as its average with `hit-dice` beside it, `size` in tiles, and the keys of the sheet. */
  traits: RawFields;
  entries: PrintedEntry[];
  /** Whatever has no place on the sheet. */
  note: string;
  source: string;
  warnings: string[];
}

/** Each line is as printed, such as "Concentration, up to 1 minute", and as plain as an entry's text. */
export interface PrintedSpell {
  name: string;
  level: number;
  school: string;
  castingTime: string;
  range: string;
  components: string;
  duration: string;
  concentration: boolean;
  ritual: boolean;
  classes: string;
  text: string;
  /** What it does from a higher slot or, for a cantrip, at higher levels, where that is printed apart. */
  higher: string;
  source: string;
}
