import type { StoredPicture } from '../formats/campaign-lines';
import type { CampaignSummary } from '../formats/campaign-reader';
import type { EncodedPage } from '../log/pages';

export interface Problem {
  problem: string;
}

/** One piece of a file that the window imports. The window answers each piece once it is stored. */
export type Piece =
  | { kind: 'page'; page: EncodedPage; share: number }
  | ({ kind: 'picture'; share: number } & StoredPicture)
  | ({ kind: 'end' } & CampaignSummary)
  | ({ kind: 'refusal' } & Problem);

/** Campaign files on their way in and out. The window never learns a path. */
export interface TransferBridge {
  /** Asks the DM for a file, which then waits like one that was opened from the desktop. */
  choose(): Promise<void>;
  drop(file: unknown): Promise<void>;
  onWaiting(listener: () => void): void;
  /**
   * Starts to check the first file that waits, as the campaign with this id, and gives its name. The port on which its
   * pieces come is posted to the window, with that id as the message. To close the port is to cancel.
   */
  readNext(campaign: string): Promise<string | null>;
  /** Asks the DM where to export. Null where she cancels. */
  begin(name: string, system: string): Promise<Partial<Problem> | null>;
  /** Whole lines. */
  write(text: string): Promise<Partial<Problem>>;
  /** Gives the file its final name. Until then, no file has the name that the DM chose. */
  finish(counts: { records: number; pictures: number }): Promise<Partial<Problem>>;
  abandon(): Promise<void>;
}

export const TRANSFER_CHANNELS = {
  choose: 'import-choose',
  drop: 'import-drop',
  waiting: 'import-waiting',
  readNext: 'import-read-next',
  port: 'import-port',
  begin: 'export-begin',
  write: 'export-write',
  finish: 'export-finish',
  abandon: 'export-abandon',
} as const;
