/** What every layout gives: a stat block's lines as they would be printed, before their figures are read. */

import type { Score } from '../../../words/scores';
import type { PrintedEntry, PrintedSpell } from '../../printed';

export type Label =
  | Score
  | 'kind'
  | 'ac'
  | 'hp'
  | 'hitDice'
  | 'speed'
  | 'initiative'
  | 'saves'
  | 'skills'
  | 'vulnerable'
  | 'resist'
  | 'immune'
  | 'conditions'
  | 'senses'
  | 'passive'
  | 'languages'
  | 'cr'
  | 'xp'
  | 'proficiency';

export type Figures = Partial<Record<Label, string>>;

export interface Draft {
  name: string;
  /** Where it stands, for a warning, such as "Line 12" or "Row 4". */
  place: string;
  figures: Figures;
  entries: PrintedEntry[];
  notes: string[];
  tags: string[];
  source: string;
  warnings: string[];
}

export interface Drafts {
  blocks: Draft[];
  spells: (PrintedSpell & { place: string })[];
  warnings: string[];
}

export const noDrafts = (): Drafts => ({ blocks: [], spells: [], warnings: [] });

export const allDrafts = (each: readonly Drafts[]): Drafts => ({
  blocks: each.flatMap(({ blocks }) => blocks),
  spells: each.flatMap(({ spells }) => spells),
  warnings: each.flatMap(({ warnings }) => warnings),
});

export const leftOut = (place: string, name: string, reason: string): string =>
  `${place}: ${name ? `“${name.slice(0, 80)}”` : 'a block'} is left out. ${reason}`;
