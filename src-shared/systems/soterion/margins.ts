import { refuse } from '../../util/refusal';

/** What comes of any margin from this one up to the next band's. */
export interface Band {
  margin: number;
  result: string;
}

/** Reads rows such as "0: a rumour; 5: a name". */
export function readBands(text: string): Band[] {
  const bands = text
    .split(/;|,(?=\s*\d+\s*:)/)
    .filter((row) => row.trim() !== '')
    .map((row) => {
      const [, margin, result] = /^\s*(\d{1,3})\s*:\s*(\S.*)$/.exec(row) ?? [];
      if (!margin || !result) refuse(`“${row.trim()}” needs a margin, a colon and what comes of it.`);
      return { margin: Number(margin), result: result.trim() };
    })
    .sort((a, b) => a.margin - b.margin);
  const repeated = bands.find(({ margin }, at) => bands[at - 1]?.margin === margin);
  return repeated ? refuse(`A margin of ${repeated.margin} is given twice.`) : bands;
}

export const resultAt = (bands: readonly Band[], margin: number): string | undefined =>
  bands.findLast((band) => band.margin <= margin)?.result;
