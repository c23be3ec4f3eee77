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

/** For lines that were checked before they were stored. */
export const recordsIn = (text: string): LogRecord[] =>
  linesIn(text).map((line) => JSON.parse(line) as LogRecord);
