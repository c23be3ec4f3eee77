/** A folder of Markdown as it was read, before it is compared with any campaign. */

import type { RollTable } from '../../prep/loot/tables';
import type { Note } from '../../prep/notes';
import type { LeftOut, ListedFile } from './listing';

/** The part of a note that is the same wherever it is kept. */
export type Content = Pick<Note, 'text' | 'kind' | 'tags' | 'aliases' | 'fields' | 'pictures'>;

/** What an export writes in each file, so that an import knows it again under any name and sees if it was edited. */
export interface Stamp {
  /** The campaign's id, a slash, and the note's or the table's. */
  id: string;
  version: string;
}

export interface FileNote {
  path: string;
  /** Its id is empty. So is its subject's, unless it is a game night's page. */
  note: Note;
  stamp?: Stamp;
  /** Whether an export wrote it, and its words have not changed since. */
  isAsExported: boolean;
  /** The pictures that it names and that could not be taken from the folder. */
  missingPictures: string[];
  /** The whole file, if it may hold a stat block. */
  source?: string;
}

export interface FileTable {
  path: string;
  table: Omit<RollTable, 'id'>;
  stamp?: Stamp;
}

export interface Notebook {
  name: string;
  notes: FileNote[];
  tables: FileTable[];
  /** The pictures that the notes show. Each has a hash where they are to be kept. */
  pictures: (ListedFile & { hash?: string })[];
  leftOut: LeftOut[];
  warnings: string[];
}

/** Is told what share of a long task is done. It may wait to let the window draw, or throw to cancel. */
export type Pace = (share: number) => Promise<void> | void;

export const stampId = (campaign: string, id: string): string => `${campaign}/${id}`;

/** The id that a stamp names, if it is of this campaign. */
export const idIn = (stamp: Stamp | undefined, campaign: string): string | undefined =>
  stamp?.id.startsWith(stampId(campaign, '')) ? stamp.id.slice(campaign.length + 1) : undefined;
