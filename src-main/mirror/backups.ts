import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { constants, createGunzip, createGzip } from 'node:zlib';
import {
  BACKUP_REASONS,
  campaignIdSchema,
  type Backup,
  type BackupReason,
  type Backups,
  type CampaignEntry,
  type MirrorPosition,
} from '#shared/ipc/mirror';
import { refuse } from '#shared/util/refusal';
import { bytesOf, namesIn, stampOf, timeOf, writeDurably, type Folders } from './disk';
import { entryInHeader } from './entries';
import { chunksOf, headerOf, linesOf, type Line } from './lines';
import { copyMissingPictures } from './pictures';
import { outlived } from './rotation';

const FILE_NAME = new RegExp(
  `^([\\dT.-]{23}Z)_(\\d+)_(${BACKUP_REASONS.join('|')})(?:_(\\d+))?\\.jsonl\\.gz$`,
);
const ZLIB = { level: constants.Z_BEST_SPEED, chunkSize: 2 ** 17 };

/** `number` counts a campaign's backups as they are made. It is 0 for one from before they were numbered. */
export type BackupFile = Backup & { path: string; number: number };

/** A campaign's backups, newest first. They are ordered by number, since the clock may have been set back. */
export async function backupsOf({ backups }: Folders, id: string): Promise<BackupFile[]> {
  const found: BackupFile[] = [];
  for (const name of await namesIn(join(backups, id))) {
    const [, stamp = '', records, reason, number = 0] = FILE_NAME.exec(name) ?? [];
    const at = timeOf(stamp);
    const path = join(backups, id, name);
    if (Number.isNaN(at)) continue;
    found.push({
      at,
      records: Number(records),
      reason: reason as BackupReason,
      path,
      number: Number(number),
    });
  }
  return found.sort((a, b) => b.number - a.number || b.at - a.at);
}

/** A backup's bytes. They end early where the file is damaged, and the reader notices the missing lines. */
export async function* unpacked({ path }: BackupFile): AsyncGenerator<Buffer> {
  try {
    yield* pipeline(bytesOf(path), createGunzip(ZLIB), () => {});
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
  }
}

/** A header with today's name, then exactly so many records, each checked as it passes. */
async function* checkedLog(
  entry: CampaignEntry,
  chunks: AsyncIterable<Buffer>,
  records: number,
  subject: string,
): AsyncGenerator<Buffer> {
  async function* checked(): AsyncGenerator<Line> {
    let seq = 0;
    for await (const line of linesOf(chunks)) {
      if (line?.seq !== seq) break;
      if (seq++ > 0) yield line;
    }
    if (seq !== records + 1) refuse(`${subject} is damaged, at record ${Math.max(1, seq)}.`);
  }
  yield Buffer.from(headerOf(entry, records));
  yield* chunksOf(checked());
}

export async function allBackups(folders: Folders): Promise<Backups[]> {
  const all: Backups[] = [];
  for (const id of await namesIn(folders.backups)) {
    const files =
      campaignIdSchema.safeParse(id).success && (await stat(join(folders.backups, id))).isDirectory()
        ? await backupsOf(folders, id)
        : [];
    let entry: CampaignEntry | null = null;
    for (const file of files) entry ??= await entryInHeader(unpacked(file), id, file.at);
    const backups = files.map(({ at, records, reason }) => ({ at, records, reason }));
    if (entry) all.push({ entry, backups });
  }
  return all;
}

/** No backup is ever written over, and an old one goes only once the new one is on the disk. */
export async function backUp(
  folders: Folders,
  entry: CampaignEntry,
  end: MirrorPosition,
  reason: BackupReason,
): Promise<void> {
  if (end.seq === 0) return;
  const folder = join(folders.backups, entry.id);
  const earlier = await backupsOf(folders, entry.id);
  const number = (earlier[0]?.number ?? 0) + 1;
  const taken = new Set(earlier.map(({ at }) => at));
  let at = Date.now();
  while (taken.has(at)) at++;

  await copyMissingPictures(folders.pictures, folders.backedUpPictures);
  const log = checkedLog(entry, bytesOf(folders.log(entry.id), 0, end.offset), end.seq, 'The second copy');
  async function* packed(): AsyncGenerator<Buffer> {
    yield* pipeline(log, createGzip(ZLIB), () => {});
  }
  const path = join(folder, `${stampOf(at)}_${end.seq}_${reason}_${number}.jsonl.gz`);
  await writeDurably(path, packed(), join(folder, 'backup.draft'));
  if (reason === 'before-restore') return;
  for (const old of outlived(await backupsOf(folders, entry.id))) if (old.path !== path) await rm(old.path);
}

export async function restore(
  folders: Folders,
  entry: CampaignEntry,
  end: MirrorPosition,
  at: number,
): Promise<void> {
  const backup =
    (await backupsOf(folders, entry.id)).find((each) => each.at === at) ??
    refuse('That backup is no longer in the folder.');
  await backUp(folders, entry, end, 'before-restore');
  await copyMissingPictures(folders.backedUpPictures, folders.pictures);
  await writeDurably(
    folders.log(entry.id),
    checkedLog(entry, unpacked(backup), backup.records, 'The backup'),
  );
}
