import { createHash } from 'node:crypto';
import { mkdir, open, truncate, type FileHandle } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { CampaignEntry, MirrorPosition, RecordRange, Tail } from '#shared/ipc/mirror';
import { PAGE_RECORDS } from '#shared/log/pages';
import { refuse } from '#shared/util/refusal';
import { NEWLINE } from '../line-splitter';
import { bytesOf, ifMissing, syncFolderOf, writeDurably, type Folders } from './disk';
import { headerOf, linesOf, MOST_LINE_BYTES, recordOf, sealed, unsealed } from './lines';

const EMPTY: Tail = { kind: 'sound', end: { seq: 0, offset: 0 }, record: null };
const LOOK_BACK_BYTES = 2 ** 16;
const MOST_PAGE_BYTES = 2 ** 22;

/** Where the line begins that runs up to `end`. */
async function startOfLine(file: FileHandle, end: number): Promise<number> {
  const chunk = Buffer.alloc(LOOK_BACK_BYTES);
  for (let to = end; to > 0; to -= LOOK_BACK_BYTES) {
    const from = Math.max(0, to - LOOK_BACK_BYTES);
    const { bytesRead } = await file.read(chunk, 0, to - from, from);
    const found = chunk.subarray(0, bytesRead).lastIndexOf(NEWLINE);
    if (found >= 0) return from + found + 1;
  }
  return 0;
}

/** The size of a file, and where its last whole line starts and ends. */
async function measure(file: FileHandle): Promise<{ size: number; start: number; end: number }> {
  const { size } = await file.stat();
  const end = await startOfLine(file, size);
  return { size, start: await startOfLine(file, end - 1), end };
}

export async function tailOf(folders: Folders, id: string): Promise<Tail> {
  const path = folders.log(id);
  const file = await open(path, 'r').catch(ifMissing(null));
  if (!file) return EMPTY;
  const { size, start, end } = await measure(file).finally(() => file.close());
  if (end < size) {
    await writeDurably(folders.asideFor(`${id}.torn`), bytesOf(path, end));
    await truncate(path, end);
  }
  if (end === 0) return EMPTY;
  const line = end - start <= MOST_LINE_BYTES && unsealed(await buffer(bytesOf(path, start, end - 1)));
  if (!line) return { kind: 'damaged' };
  return { kind: 'sound', end: { seq: line.seq, offset: end }, record: line.seq > 0 ? recordOf(line) : null };
}

/** The file is opened anew each time, so that one which was deleted or cut under a running Retcon is noticed. */
export async function appendTo(
  folders: Folders,
  entry: CampaignEntry,
  end: MirrorPosition,
  lines: string,
): Promise<MirrorPosition | null> {
  const path = folders.log(entry.id);
  const isNew = end.offset === 0;
  const records = lines.split('\n').slice(0, -1);
  const bytes = Buffer.from(
    (isNew ? headerOf(entry) : '') + records.map((json, index) => sealed(json, end.seq + 1 + index)).join(''),
  );
  if (isNew) await mkdir(folders.campaigns, { recursive: true });
  const file = await open(path, 'a').catch(ifMissing(null));
  if (!file) return null;
  try {
    if ((await file.stat()).size !== end.offset) return null;
    await file.appendFile(bytes);
    await file.datasync();
  } catch (error) {
    // Where this fails too, what was half written is found as a torn line.
    await truncate(path, end.offset).catch(() => {});
    throw error;
  } finally {
    await file.close();
  }
  if (isNew) await syncFolderOf(path);
  return { seq: end.seq + records.length, offset: end.offset + bytes.length };
}

export async function readFrom(
  path: string,
  after: number,
  from: MirrorPosition,
  to: MirrorPosition,
): Promise<{ lines: string; end: MirrorPosition }> {
  let { seq, offset } = from;
  let lines = '';
  for await (const line of linesOf(bytesOf(path, offset, to.offset))) {
    if (line?.seq !== (offset === 0 ? 0 : seq + 1)) refuse(`It is damaged after record ${seq}.`);
    seq = line.seq;
    offset = offset + line.bytes.length + 1;
    if (seq > after) lines += `${recordOf(line)}\n`;
    if (seq - after >= PAGE_RECORDS || lines.length >= MOST_PAGE_BYTES) break;
  }
  return { lines, end: { seq, offset } };
}

export async function agrees(
  path: string,
  end: MirrorPosition,
  spans: readonly RecordRange[],
): Promise<boolean> {
  let seq = 0;
  let spansChecked = 0;
  let hash = createHash('sha256');
  for await (const line of linesOf(bytesOf(path, 0, end.offset))) {
    if (line?.seq !== seq++) return false;
    const span = spans[spansChecked];
    if (!span || line.seq < span.first) continue;
    hash.update(line.opened).update('}\n');
    if (line.seq < span.last) continue;
    if (hash.digest('hex') !== span.hash) return false;
    hash = createHash('sha256');
    spansChecked = spansChecked + 1;
  }
  return spansChecked === spans.length && Math.max(0, seq - 1) === end.seq;
}
