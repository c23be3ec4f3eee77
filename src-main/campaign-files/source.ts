import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { refuse } from '#shared/util/refusal';
import { refuseWithCause } from '../files';
import { LineSplitter } from '../line-splitter';

const MOST_FILE_BYTES = 8 * 2 ** 30;
/** A line holds a whole picture, or every step that an amendment has changed. */
export const MOST_LINE_BYTES = 500 * 2 ** 20;
const TOO_LARGE = `It is larger than ${MOST_FILE_BYTES / 2 ** 30} GB, the most that Retcon reads.`;
const CHUNK_BYTES = 2 ** 18;

export interface Batch {
  /** Null stands for a line that is too long to read. */
  lines: (Buffer | null)[];
  /** How much of the file has been read, from 0 to 1. */
  share: number;
  /** The batch is the file's last line, which has no line feed. In the second copy, a crash has torn it. */
  isUnended?: boolean;
}

/** A file's lines, a chunk at a time. */
export async function* batchesIn(path: string): AsyncGenerator<Batch> {
  const { size } = await stat(path).catch(refuseWithCause);
  if (size > MOST_FILE_BYTES) refuse(TOO_LARGE);
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const bytes = path.endsWith('.gz')
    ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
    : file;
  const splitter = new LineSplitter(MOST_LINE_BYTES);
  let read = 0;
  try {
    for await (const chunk of bytes as AsyncIterable<Buffer>) {
      if ((read += chunk.length) > MOST_FILE_BYTES) refuse(TOO_LARGE);
      const lines = splitter.take(chunk);
      if (splitter.isOverlong) return yield { lines: [...lines, null], share: 1 };
      yield { lines, share: Math.min(1, file.bytesRead / size) };
    }
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (failure.code?.startsWith('Z_')) refuse('It is damaged, and cannot be unpacked.');
    refuseWithCause(failure);
  }
  const { rest } = splitter;
  if (rest?.length) yield { lines: [rest], share: 1, isUnended: true };
}
