/** What the window asks of the main process to import or export a folder of Markdown. It names only paths within it. */

import type { FileContent, FileList, LeftOut } from '../formats/notebook/listing';
import type { Refused } from '../util/refusal';

export interface ExportedFile {
  path: string;
  bytes: Uint8Array;
}

export interface ExportOutcome {
  /** The files that were in the way: Retcon did not write them, or they were edited since. */
  foreign: string[];
  failed: LeftOut[];
  /** How many files of an earlier export were removed, because their notes have been renamed or deleted. */
  removed: number;
}

/** Null where the DM cancels. */
export interface NotebookBridge {
  chooseFolder(): Promise<FileList | Refused | null>;
  /** Takes a `File` that is a folder. */
  dropFolder(folder: unknown): Promise<FileList | Refused>;
  /** Reads from the folder that was last chosen or dropped. */
  read(paths: string[]): Promise<FileContent[]>;
  /** Asks for a folder and gives its name. `replace` takes the last one again, and overwrites what was in the way. */
  beginExport(campaign: string, replace: boolean): Promise<string | Refused | null>;
  write(files: ExportedFile[]): Promise<void>;
  /** Only an export that is whole removes anything. */
  endExport(isWhole: boolean): Promise<ExportOutcome | Refused>;
}

export const NOTEBOOK_CHANNELS = {
  chooseFolder: 'notebook-choose',
  dropFolder: 'notebook-drop',
  read: 'notebook-read',
  beginExport: 'notebook-begin',
  write: 'notebook-write',
  endExport: 'notebook-end',
} as const;
