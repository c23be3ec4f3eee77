/** Reads the heading of a room, such as "Area 4: Crypt", "A3. Cells", "5a. Alcove" or "Rooms 6-8". */

import { withoutMarks } from '../../markdown/comments';
import { withLabels } from '../../markdown/wiki-links';

export interface Label {
  /** What comes before the number: the "A" of "A3", or the "2-" of "2-1". */
  series: string;
  first: number;
  last: number;
  /** The "a" of "5a". */
  part: string;
  name: string;
  /** It has a word such as "Area", so it cannot be a chapter. */
  isCertain: boolean;
  /** Only a space follows the number, as it does in "10 Rumours". */
  isBare: boolean;
}

const WORD = String.raw`(?:[Aa]rea|AREA|[Rr]oom|ROOM|[Ll]ocation|LOCATION|Chamber|Cave|Zone)[sS]?`;
const LABEL = new RegExp(
  String.raw`^(?:(?<word>${WORD}) ?)?[#(]?(?<series>[A-Z]{1,2}-?|\d{1,2}\.(?=\d))?(?<first>\d{1,4})(?<part>[a-zA-Z])?` +
    String.raw`(?:(?<join> ?(?:[-–—&]|to|and) ?)[A-Z]{0,2}(?<last>\d{1,4})(?<lastPart>[a-z])?(?=$|[.:)]| [^a-z]))?` +
    String.raw`(?<mark> ?[.:)|]+(?!\d) ?(?:[-–—] )?| ?[–—] ?| -+ ?|- | |$)(?<name>.*)$`,
);
const LABEL_LAST = new RegExp(String.raw`^(.+) \((${WORD} [^()]{1,9})\)$`);
const LONGEST_RANGE = 30;

/** A heading's words, without their marks. */
export const wordsOf = (heading: string): string =>
  withLabels(withoutMarks(heading))
    .replace(/\{#[\w-]+\}|<\/?[a-z][^<>]*>|[*`\\]|(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

const partsOf = (words: string): Partial<Record<string, string>> | undefined =>
  LABEL.exec(words.replace(LABEL_LAST, '$2: $1'))?.groups;

/** "1-1" can be no range, which shows that its adventure puts the level before each number. */
export function putsLevelFirst(words: string): boolean {
  const { join, first, last } = partsOf(words) ?? {};
  return /^[-–]$/.test(join ?? '') && Number(last) <= Number(first);
}

export function labelIn(words: string, isLevelFirst: boolean): Label | null {
  const parts = partsOf(words);
  if (!parts) return null;
  const { word, series = '', part = '', lastPart = '', join, mark, name = '' } = parts;
  const first = Number(parts.first);
  const last = Number(parts.last ?? first);
  const rest = { name: name.replace(/[.:]$/, ''), isCertain: word !== undefined, isBare: mark === ' ' };
  if (join && isLevelFirst)
    return { ...rest, series: `${series}${first}-`, first: last, last, part: lastPart };
  return last < first || last - first > LONGEST_RANGE ? null : { ...rest, series, first, last, part };
}

const TITLE_LINE = /^(?:#{1,6} *|\*\*)(.{1,100})|^(.{1,100})\n(?:===|---)/gm;

/** A quick look, for a note that is being shown or typed in. */
export const mayHoldRooms = (text: string): boolean =>
  [...text.matchAll(TITLE_LINE)].filter(([, marked, underlined = '']) =>
    partsOf(wordsOf(marked ?? underlined)),
  ).length > 1;
