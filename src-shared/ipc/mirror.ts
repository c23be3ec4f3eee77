import { z } from 'zod';

/** A campaign's id names a file, so it can hold no path. */
export const campaignIdSchema = z.string().regex(/^[\w-]{1,64}$/);

/** A campaign's entry in the list of campaigns. All that happened in it is in its records. */
export const entrySchema = z.object({
  id: campaignIdSchema,
  name: z.string().min(1).max(1000),
  system: z.string().max(1000),
  openedAt: z.number(),
  /** Higher for a campaign that was opened later, whatever the clock said. Older entries have none. */
  openOrder: z.int().optional(),
  archived: z.boolean(),
  /** The campaign whose first records it shares, until the DM has said which of the two goes on. */
  rival: z.object({ id: campaignIdSchema, shared: z.int().min(0) }).optional(),
});
export type CampaignEntry = z.infer<typeof entrySchema>;

/** A place in a mirror: the record that ends there, and how many bytes lie before it. */
export const mirrorPositionSchema = z.object({ seq: z.int().min(0), offset: z.int().min(0) });
export type MirrorPosition = z.infer<typeof mirrorPositionSchema>;

/** A run of records, with the SHA-256 of their lines. */
export const recordRangeSchema = z.object({
  first: z.int().min(1),
  last: z.int().min(1),
  hash: z.string().max(64),
});
export type RecordRange = z.infer<typeof recordRangeSchema>;

export type Tail = { kind: 'sound'; end: MirrorPosition; record: string | null } | { kind: 'damaged' };

export interface Salvage {
  /** The new campaign that holds what the file had and the database has not. */
  fork: CampaignEntry | null;
  /** The first record that no copy has whole, where there is one. */
  lostFrom: number | null;
}

export const BACKUP_REASONS = ['automatic', 'asked-for', 'before-restore'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export const SHOWN_FOLDERS = ['data', 'backups', 'setAside'] as const;
export type ShownFolder = (typeof SHOWN_FOLDERS)[number];

export interface Backup {
  at: number;
  records: number;
  reason: BackupReason;
}

export interface Backups {
  entry: CampaignEntry;
  /** Newest first, by the order of making and not by the clock. */
  backups: Backup[];
}

/** The second copy, as the main process keeps it. Records pass as JSON lines, each with its newline. */
export interface Mirror {
  entries(): Promise<CampaignEntry[]>;
  keepEntry(entry: CampaignEntry): Promise<void>;
  /** Reads the end alone. A line that a crash tore is set aside. */
  tail(id: string): Promise<Tail>;
  /** Gives the new end once it is on the disk, or null where the file no longer ends at `end`. */
  append(entry: CampaignEntry, end: MirrorPosition, lines: string): Promise<MirrorPosition | null>;
  /** Gives a page or less of the records after `seq`. It looks between `from` and `to`, as the file may be growing. */
  read(
    id: string,
    seq: number,
    from: MirrorPosition,
    to: MirrorPosition,
  ): Promise<{ lines: string; end: MirrorPosition }>;
  /** Whether every line up to `end` is sound and in order, and each span has its hash. */
  agrees(id: string, end: MirrorPosition, spans: RecordRange[]): Promise<boolean>;
  /** Takes the file out of use, until `salvage` has read it against a new one. */
  setAside(id: string): Promise<void>;
  isUnsalvaged(id: string): Promise<boolean>;
  /** Keeps records that fit no log in the set-aside folder. */
  keepAside(id: string, lines: string): Promise<void>;
  salvage(entry: CampaignEntry): Promise<Salvage>;

  pictures(): Promise<string[]>;
  keepPicture(hash: string, url: string): Promise<void>;
  /** Null where the picture is damaged, and so has been set aside. */
  picture(hash: string): Promise<string | null>;
  /** Sets the damaged ones aside, and gives their number. */
  checkPictures(): Promise<number>;

  backups(): Promise<Backups[]>;
  backUp(entry: CampaignEntry, reason: BackupReason): Promise<void>;
  /** Backs up what the mirror holds, then puts the backup of that time in its place. */
  restore(entry: CampaignEntry, at: number): Promise<void>;
  /** Fails, with the cause, where nothing can be written in the database's folder. */
  checkWritable(): Promise<void>;
  showFolder(folder: ShownFolder): Promise<void>;
}

export type MirrorAnswer = { value: unknown } | { problem: string };
