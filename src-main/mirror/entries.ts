import { readFile, stat } from 'node:fs/promises';
import { uniq } from 'es-toolkit';
import { campaignIdSchema, entrySchema, type CampaignEntry } from '#shared/ipc/mirror';
import { bytesOf, exists, ifMissing, move, namesIn, writeDurably, type Folders } from './disk';
import { linesOf, recordOf } from './lines';

export const writeEntry = (path: string, entry: CampaignEntry): Promise<void> =>
  writeDurably(path, `${JSON.stringify(entry, null, 2)}\n`);

/** Null where the file is missing or damaged. A damaged file is set aside. */
async function readEntry(folders: Folders, path: string, id: string): Promise<CampaignEntry | null> {
  const text = await readFile(path, 'utf8').catch(ifMissing(null));
  if (text === null) return null;
  try {
    return entrySchema.parse({ ...JSON.parse(text), id });
  } catch {
    await move(path, folders.asideFor(path));
    return null;
  }
}

/** The entry that a log's header gives. Its name is the one that the campaign had when the file was begun. */
export async function entryInHeader(
  chunks: AsyncIterable<Buffer>,
  id: string,
  openedAt: number,
): Promise<CampaignEntry | null> {
  for await (const line of linesOf(chunks)) {
    if (line?.seq !== 0) break;
    return (
      entrySchema.safeParse({ ...JSON.parse(recordOf(line)), id, openedAt, archived: false }).data ?? null
    );
  }
  return null;
}

async function entryOf(folders: Folders, id: string): Promise<CampaignEntry | null> {
  const entry = await readEntry(folders, folders.entry(id), id);
  if (entry) return entry;
  const path = (await exists(folders.log(id))) ? folders.log(id) : folders.unsalvaged(id);
  return entryInHeader(bytesOf(path), id, (await stat(path)).mtimeMs);
}

export async function entriesIn(folders: Folders): Promise<CampaignEntry[]> {
  const ids = (await namesIn(folders.campaigns)).flatMap(
    (name) => campaignIdSchema.safeParse(/^(.*)\.(?:jsonl|unsalvaged)$/.exec(name)?.[1]).data ?? [],
  );
  const entries = await Promise.all(uniq(ids).map((id) => entryOf(folders, id)));
  return entries.filter((entry) => entry !== null);
}
