import type { LogRecord } from './records';

/** A store reads and writes one long text far faster than as many rows as it has lines. */
export const PAGE_RECORDS = 500;

/** Records `from` to `to`, both included, as JSON Lines. A page may be of any length. */
export interface Page {
  from: number;
  to: number;
  /** Every line ends in a line feed. */
  text: string;
  /** A second copy of the lines that no checkpoint stands in for, so that they can be read without the rest. */
  aside: string;
}

/** A page as it is stored and sent. UTF-8 takes half the room of a string. */
export type EncodedPage = Omit<Page, 'text'> & { bytes: Uint8Array };

export const textOf = (records: readonly LogRecord[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** `checkpointed` names the lane that checkpoints are made of. */
export const frameOf = (records: readonly LogRecord[], checkpointed: string): Omit<Page, 'text'> => ({
  from: records[0]?.seq ?? 1,
  to: records.at(-1)?.seq ?? 0,
  aside: textOf(records.filter(({ lane }) => lane !== checkpointed)),
});

export const pageOf = (records: readonly LogRecord[], checkpointed: string): Page => ({
  ...frameOf(records, checkpointed),
  text: textOf(records),
});

export const linesIn = (text: string): string[] => text.split('\n').slice(0, -1);

const LINE_FEED = 10;

/** Cuts the bytes of a page into runs of at most so many lines, without copying them. */
export function splitPage<Buffer extends ArrayBufferLike>(
  bytes: Uint8Array<Buffer>,
  lines: number,
): Uint8Array<Buffer>[] {
  const runs: Uint8Array<Buffer>[] = [];
  for (let from = 0, to = 0; from < bytes.length; from = to) {
    for (let line = 0; line < lines; line++) to = bytes.indexOf(LINE_FEED, to) + 1 || bytes.length;
    runs.push(bytes.subarray(from, to));
  }
  return runs;
}

/** For lines that were checked before they were stored. */
export const recordsIn = (text: string): LogRecord[] =>
  linesIn(text).map((line) => JSON.parse(line) as LogRecord);
