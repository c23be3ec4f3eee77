import { appendFile, open } from 'node:fs/promises';
import type { CampaignEntry, Place, Salvage } from '../../src-shared/mirror';
import { backupsOf, unpacked } from './backups';
import { bytesOf, move, writeDurably, type Folders } from './disk';
import { writeEntry } from './entries';
import { chunksOf, headerOf, linesOf, type Line } from './lines';

/** The sound records of a file, in rising order. There are gaps where it is damaged. */
async function* survivorsOf(chunks: AsyncIterable<Buffer>, after = 0, upTo = Infinity): AsyncGenerator<Line> {
  let seq = after;
  for await (const line of linesOf(chunks)) {
    if (!line || line.seq <= seq) continue;
    if (line.seq > upTo) return;
    seq = line.seq;
    yield line;
  }
}

/** How many records the two files share before they first differ, or null where they never do. */
async function partingOf(path: string, otherPath: string): Promise<number | null> {
  const others = survivorsOf(bytesOf(otherPath));
  try {
    let other = await others.next();
    for await (const line of survivorsOf(bytesOf(path))) {
      while (!other.done && other.value.seq < line.seq) other = await others.next();
      if (other.done) break;
      if (other.value.seq === line.seq && !other.value.bytes.equals(line.bytes)) return line.seq - 1;
    }
    return null;
  } finally {
    await others.return(undefined);
  }
}

/** The records between `after` and `next`, from a backup that has them all and then goes on with the same `next`. */
async function bridgeOf(
  folders: Folders,
  id: string,
  after: number,
  next: Line,
): Promise<AsyncIterable<Line> | null> {
  for (const backup of await backupsOf(folders, id)) {
    if (backup.records < next.seq) continue;
    let count = 0;
    for await (const { bytes } of survivorsOf(unpacked(backup), after, next.seq))
      if (++count === next.seq - after && bytes.equals(next.bytes))
        return survivorsOf(unpacked(backup), after, next.seq - 1);
  }
  return null;
}

/**
 * Reads a file that was taken out of use against the mirror that the database has since given. What it has beyond
 * that mirror is added to it. Where the two tell different stories, it becomes a campaign of its own.
 */
export async function salvage(folders: Folders, entry: CampaignEntry, end: Place): Promise<Salvage> {
  const [old, log] = [folders.unsalvaged(entry.id), folders.log(entry.id)];
  const outcome: Salvage = { fork: null, lostFrom: null };

  async function* unbrokenAfter(shared: number): AsyncGenerator<Line> {
    let seq = shared;
    for await (const line of survivorsOf(bytesOf(old), shared)) {
      const bridge = line.seq === seq + 1 ? [] : await bridgeOf(folders, entry.id, seq, line);
      if (!bridge) return void (outcome.lostFrom = seq + 1);
      yield* bridge;
      yield line;
      seq = line.seq;
    }
  }

  const shared = end.seq > 0 ? await partingOf(old, log) : null;
  if (shared === null) {
    if (end.offset === 0) await appendFile(log, headerOf(entry));
    const file = await open(log, 'a');
    try {
      for await (const chunk of chunksOf(unbrokenAfter(end.seq))) await file.appendFile(chunk);
      await file.sync();
    } finally {
      await file.close();
    }
  } else {
    const fork: CampaignEntry = {
      ...entry,
      id: crypto.randomUUID(),
      name: `${entry.name.slice(0, 60)} (second copy)`,
      openedAt: entry.openedAt - 1,
      rival: { id: entry.id, shared },
    };
    const forked = async function* (): AsyncGenerator<Buffer | string> {
      yield headerOf(fork);
      yield* chunksOf(survivorsOf(bytesOf(log), 0, shared));
      yield* chunksOf(unbrokenAfter(shared));
    };
    await writeEntry(folders.entry(fork.id), fork);
    await writeDurably(folders.log(fork.id), forked(), `${log}.draft`);
    outcome.fork = fork;
  }
  await move(old, folders.asideFor(log));
  return outcome;
}
