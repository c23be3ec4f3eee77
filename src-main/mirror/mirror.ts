import { mkdir } from 'node:fs/promises';
import type { Mirror, MirrorPosition } from '#shared/ipc/mirror';
import { KeyedMutex } from '#shared/util/keyed-mutex';
import { refuse } from '#shared/util/refusal';
import { refuseWithCause } from '../files';
import { allBackups, backUp, restore } from './backups';
import { exists, Folders, ifMissing, move, writeDurably } from './disk';
import { checkWritable } from './disk-check';
import { entriesIn, writeEntry } from './entries';
import { agrees, appendTo, readFrom, tailOf } from './log-file';
import { checkPictures, hashesIn, keepPicture, readPicture } from './pictures';
import { salvage } from './salvage';

/**
 * The second copy of every campaign, as files in the data folder. Changes to a campaign's files run one at a time, even
 * across a reload of the window. Reading a log up to a known end takes no lock, so neither a comparison nor a backup
 * holds up saving.
 */
export function mirrorIn(dataFolder: string, show: (folder: string) => Promise<void>): Mirror {
  const folders = new Folders(dataFolder);
  const logs = new KeyedMutex();
  const others = new KeyedMutex();

  async function endOf(id: string): Promise<MirrorPosition> {
    const tail = await tailOf(folders, id);
    return tail.kind === 'sound' ? tail.end : refuse('The second copy is damaged at its end.');
  }

  return {
    entries: () => entriesIn(folders),
    keepEntry: (entry) => logs.take(entry.id, () => writeEntry(folders.entry(entry.id), entry)),
    tail: (id) => logs.take(id, () => tailOf(folders, id)),
    append: (entry, end, lines) => logs.take(entry.id, () => appendTo(folders, entry, end, lines)),
    read: (id, seq, from, to) => readFrom(folders.log(id), seq, from, to),
    agrees: (id, end, spans) => agrees(folders.log(id), end, spans).catch(ifMissing(false)),
    isUnsalvaged: (id) => logs.take(id, () => exists(folders.unsalvaged(id))),
    setAside: (id) =>
      logs.take(id, async () => {
        // A log beside an unsalvaged file holds nothing that the database and that file do not.
        const isSecond = await exists(folders.unsalvaged(id));
        const log = folders.log(id);
        await move(log, isSecond ? folders.asideFor(log) : folders.unsalvaged(id)).catch(ifMissing(null));
      }),
    keepAside: (id, lines) => writeDurably(folders.asideFor(`${id}.stranded.jsonl`), lines),
    salvage: (entry) => logs.take(entry.id, async () => salvage(folders, entry, await endOf(entry.id))),

    pictures: () => hashesIn(folders),
    keepPicture: (hash, url) => others.take('pictures', () => keepPicture(folders, hash, url)),
    picture: (hash) => readPicture(folders, hash),
    checkPictures: () => checkPictures(folders),

    backups: () => allBackups(folders),
    async backUp(entry, reason) {
      const end = await logs.take(entry.id, () => endOf(entry.id));
      await others.take('backups', () => backUp(folders, entry, end, reason));
    },
    restore: (entry, at) =>
      others.take('backups', () =>
        logs.take(entry.id, async () => restore(folders, entry, await endOf(entry.id), at)),
      ),
    checkWritable: () =>
      others.take('write test', () => checkWritable(folders.database).catch(refuseWithCause)),
    async showFolder(name) {
      await mkdir(folders[name], { recursive: true });
      await show(folders[name]);
    },
  };
}
