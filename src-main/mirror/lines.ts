import { crc32 } from 'node:zlib';
import type { CampaignEntry } from '#shared/ipc/mirror';
import { FORMAT } from '#shared/log/records';
import { LineSplitter, NEWLINE } from '../line-splitter';

/** A longer line counts as damage, and is not gathered in memory. */
export const MOST_LINE_BYTES = 256 * 2 ** 20;

const CHECK = /,"check":"(\d{1,15}):([0-9a-f]{8})"\}$/;
const LONGEST_CHECK = 40;
const AFTER_THE_COLON = '00000000"}'.length;

/** A line whose checksum holds. The header's `seq` is 0. */
export interface Line {
  seq: number;
  /** Without the newline. */
  bytes: Buffer;
  /** The record as the database has it, but for its closing brace. */
  opened: Buffer;
}

/** A record's JSON with one more key, which holds its number and the CRC-32 of all that comes before. */
export function sealed(json: string, seq: number): string {
  const start = `${json.slice(0, -1)},"check":"${seq}:`;
  return `${start}${crc32(start).toString(16).padStart(8, '0')}"}\n`;
}

export function unsealed(bytes: Buffer): Line | null {
  const [check, seq = '', sum = ''] =
    CHECK.exec(bytes.toString('latin1', Math.max(0, bytes.length - LONGEST_CHECK))) ?? [];
  if (!check || crc32(bytes.subarray(0, -AFTER_THE_COLON)) !== parseInt(sum, 16)) return null;
  return { seq: Number(seq), bytes, opened: bytes.subarray(0, -check.length) };
}

export const recordOf = ({ opened }: Line): string => `${opened.toString()}}`;

/** An import reads `records` as the least that a file must hold, so the header of a growing log says 1. */
export const headerOf = ({ name, system }: CampaignEntry, records = 1): string =>
  sealed(JSON.stringify({ retcon: 'campaign', format: FORMAT, name, system, records }), 0);

/** Every line of a stream, with null for one that is damaged. */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Line | null> {
  const splitter = new LineSplitter(MOST_LINE_BYTES);
  for await (const chunk of chunks) for (const line of splitter.take(chunk)) yield line && unsealed(line);
  if (splitter.rest?.length !== 0) yield null;
}

const BATCH_BYTES = 2 ** 18;
const LINE_END = Buffer.of(NEWLINE);

/** Gathers lines into chunks that are large enough to be worth a write. */
export async function* chunksOf(lines: AsyncIterable<Line>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  let length = 0;
  for await (const { bytes } of lines) {
    parts.push(bytes, LINE_END);
    length += bytes.length;
    if (length < BATCH_BYTES) continue;
    yield Buffer.concat(parts);
    parts = [];
    length = 0;
  }
  yield Buffer.concat(parts);
}
