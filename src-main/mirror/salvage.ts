import { appendFile, open } from 'node:fs/promises';
import type { CampaignEntry, MirrorPosition, Salvage } from '#shared/ipc/mirror';
import { backupsOf, unpacked } from './backups';
import { bytesOf, move, writeDurably, type Folders } from './disk';
import { writeEntry } from './entries';
import { chunksOf, headerOf, linesOf, type Line } from './lines';

/** The sound records of a file, in rising order. There are gaps where it is damaged. */
async function* soundLines(chunks: AsyncIterable<Buffer>, after = 0, upTo = Infinity): AsyncGenerator<Line> {
  let seq = after;
  for await (const line of linesOf(chunks)) {
    if (!line || line.seq <= seq) continue;
    if (line.seq > upTo) return;
    seq = line.seq;
    yield line;
  }
}

interface Comparison {
  /** The last record up to which the two files agree. */
  shared: number;
  differs: boolean;
  /** The old file's first sound record after the shared ones. */
  next: Line | null;
  /** The old file's last sound record, where everything after it is damaged. */
  damagedAfter: number | null;
}

async function compare(old: string, log: AsyncIterable<Buffer>): Promise<Comparison> {
  const found: Comparison = { shared: 0, differs: false, next: null, damagedAfter: null };
  const own = soundLines(log);
  try {
    let counterpart = await own.next();
    let seq = 0;
    for await (const line of linesOf(bytesOf(old))) {
      found.damagedAfter = line ? null : seq;
      if (!line || line.seq <= seq) continue;
      seq = line.seq;
      while (!found.differs && !counterpart.done && counterpart.value.seq < seq)
        counterpart = await own.next();
      if (!counterpart.done && counterpart.value.seq === seq) {
        found.differs = !counterpart.value.bytes.equals(line.bytes);
        if (!found.differs) {
          found.shared = seq;
          found.next = null;
        }
      }
      if (seq > found.shared) found.next ??= line;
    }
    return found;
  } finally {
    await own.return(undefined);
  }
}

/** The records between `after` and `next`, from a backup that has them all and then goes on with the same `next`. */
async function gapFromBackup(
  folders: Folders,
  id: string,
  after: number,
  next: Line,
): Promise<AsyncIterable<Line> | null> {
  for (const backup of await backupsOf(folders, id)) {
    if (backup.records < next.seq) continue;
    let count = 0;
    for await (const { bytes } of soundLines(unpacked(backup), after, next.seq))
      if (++count === next.seq - after && bytes.equals(next.bytes))
        return soundLines(unpacked(backup), after, next.seq - 1);
  }
  return null;
}

/**
 * Compares a log that was set aside with the one that has since been written from the database. Records that only the
 * old log has are appended to the new one. Where the two disagree, the old log becomes a campaign of its own.
 */
export async function salvage(folders: Folders, entry: CampaignEntry, end: MirrorPosition): Promise<Salvage> {
  const old = folders.unsalvaged(entry.id);
  const log = folders.log(entry.id);
  const outcome: Salvage = { fork: null, lostFrom: null };

  async function* unbrokenAfter(shared: number): AsyncGenerator<Line> {
    let seq = shared;
    for await (const line of soundLines(bytesOf(old), shared)) {
      const gap = line.seq === seq + 1 ? [] : await gapFromBackup(folders, entry.id, seq, line);
      if (!gap) return void (outcome.lostFrom = seq + 1);
      yield* gap;
      yield line;
      seq = line.seq;
    }
  }

  const { shared, differs, next, damagedAfter } = await compare(old, bytesOf(log, 0, end.offset));
  if (damagedAfter !== null && (differs || damagedAfter >= end.seq)) outcome.lostFrom = damagedAfter + 1;
  const canFork =
    next && differs && (next.seq === shared + 1 || (await gapFromBackup(folders, entry.id, shared, next)));

  if (shared === end.seq) {
    if (end.offset === 0) await appendFile(log, headerOf(entry));
    const file = await open(log, 'a');
    try {
      for await (const chunk of chunksOf(unbrokenAfter(end.seq))) await file.appendFile(chunk);
      await file.sync();
    } finally {
      await file.close();
    }
  } else if (canFork) {
    const fork: CampaignEntry = {
      ...entry,
      id: crypto.randomUUID(),
      name: `${entry.name.slice(0, 60)} (second copy)`,
      openedAt: entry.openedAt - 1,
      rival: { id: entry.id, shared },
    };
    const forked = async function* (): AsyncGenerator<Buffer | string> {
      yield headerOf(fork);
      yield* chunksOf(soundLines(bytesOf(log), 0, shared));
      yield* chunksOf(unbrokenAfter(shared));
    };
    await writeEntry(folders.entry(fork.id), fork);
    await writeDurably(folders.log(fork.id), forked(), `${log}.draft`);
    outcome.fork = fork;
  } else if (next) {
    // The damage hides whether these records follow from the database's, and two different histories must never be
    // joined.
    outcome.lostFrom = shared + 1;
  }
  await move(old, folders.asideFor(log));
  return outcome;
}
