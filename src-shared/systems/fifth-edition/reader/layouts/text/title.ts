/** Finds the name of a stat block or a spell, above its figures. */

import { range } from 'es-toolkit';
import { blockLabelsIn, sectionHeaded } from './labels';
import { isHeadline, type Line } from './lines';

export interface Title {
  name: string;
  /** The places of its first line, and of the first line after it. */
  from: number;
  afterName: number;
  /** The challenge rating that stood beside the name, and any words after that. */
  cr?: string;
  beside?: string;
}

const LONGEST_LINE = 90;
/** A page's margins take this many lines at most, and a description under a heading this many. */
const MOST_MARGIN_LINES = 5;
const MOST_PROSE_LINES = 40;
const NO_NAME =
  /^(?:stat ?blocks?|stats|(?:game )?statistics|description|source(?: text|:.*)|legacy|.* \| .*)$/i;

const mayBeName = ({ text, heading }: Line): boolean =>
  text.length <= LONGEST_LINE &&
  /\p{L}/u.test(text) &&
  (heading > 0 || !/[.,;:]$/.test(text)) &&
  !NO_NAME.test(text) &&
  !sectionHeaded(text) &&
  !blockLabelsIn(text).some(({ value }) => /\d/.test(value));

/** The name is the line before, unless a page ended between them, or a description stands under its heading. */
function placeOfName(lines: readonly Line[], opening: number, floor: number): number | undefined {
  const above = range(opening - 1, Math.max(floor - 1, opening - 1 - MOST_PROSE_LINES), -1);
  const first = (places: number[], test: (line: Line) => boolean): number | undefined =>
    places.find((at) => lines[at] && test(lines[at]));
  const close = above.slice(0, MOST_MARGIN_LINES);
  const nearest = first(close, ({ isMargin }) => !isMargin);
  const margins = close.filter((at) => at > (nearest ?? -1));
  const isPageEnd = margins.some((at) => /\d/.test(lines[at]?.text ?? ''));
  const candidates =
    nearest === undefined ? margins : isPageEnd ? [nearest, ...margins] : [...margins, nearest];
  return (
    first(candidates, (line) => mayBeName(line) && (line.heading > 0 || isHeadline(line.text))) ??
    first(
      candidates.slice(0, 1),
      (line) => mayBeName(line) && !line.text.includes('. ') && line.text.length < 45,
    ) ??
    first(above, (line) => line.heading > 0 && mayBeName(line)) ??
    first(candidates, mayBeName)
  );
}

export function titleBefore(lines: readonly Line[], opening: number, floor: number): Title {
  const at = placeOfName(lines, opening, floor);
  const line = lines[at ?? -1];
  if (at === undefined || !line) return { name: '', from: opening, afterName: opening };
  const before = at > floor && !line.isApart && !line.heading ? (lines[at - 1]?.text ?? '') : '';
  const isWrapped = /(?:,| of| the)$/i.test(before) && isHeadline(`${before} ${line.text}`);
  const whole = isWrapped ? `${before} ${line.text}` : line.text;
  const [, name = whole, cr, beside] =
    /^(.+?)[ ,(–—-]+(?:CR|Challenge) ([\d/]+)\)?(?: (.*))?$/i.exec(whole) ?? [];
  return {
    name: name.replace(/^name: ?/i, ''),
    from: isWrapped ? at - 1 : at,
    afterName: at + 1,
    cr,
    beside,
  };
}
