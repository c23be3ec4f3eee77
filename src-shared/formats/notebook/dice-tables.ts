/** Finds the Markdown tables of a note that are rolled on, such as one headed | d6 | Rumour |. */

import { LONGEST_TITLE } from '../../prep/names';
import { withLabels, withoutCode } from '../../prep/wiki-links';

export interface DiceTable {
  /** The heading above it, or ''. */
  heading: string;
  /** The heading of its second column. */
  column: string;
  text: string;
}

const MARGIN = /^[ \t>]+/;
const RULE = /^\|?[ :]*-[-: ]*\|[-:| ]*$/;
const DICE_CELL = /^[*_` ]*(?:(?:roll|dice):? *\(?)?(?:\d*d(?:\d+|%)(?: ?[+-] ?\d*d?\d+)?\)?(?: roll)?|roll)[*_` ]*$/i;
const HEADING = /^#{1,6} +(.*)/;

/** A name that rows and links can use. */
export const tableName = (text: string): string =>
  withLabels(text)
    .replace(/[*_`;|#[\]\s]+/g, ' ')
    .trim()
    .slice(0, LONGEST_TITLE)
    .trim();

export function diceTablesIn(text: string): DiceTable[] {
  if (!text.includes('|')) return [];
  const bare = (line: string): string => line.replace(MARGIN, '').trimEnd();
  const lines = text.split('\n').map(bare);
  const prose = withoutCode(text).split('\n').map(bare);
  const tables: DiceTable[] = [];
  let heading = '';
  for (let at = 0; at < lines.length; at++) {
    heading = HEADING.exec(prose[at] ?? '')?.[1] ?? heading;
    if (!prose[at]?.includes('|') || !RULE.test(prose[at + 1] ?? '')) continue;
    const from = at;
    while (prose[at + 1]?.includes('|')) at++;
    const [dice = '', column = ''] = (lines[from] ?? '').replace(/^\|/, '').split('|');
    if (at - from < 2 || dice.length > 40 || !DICE_CELL.test(dice)) continue;
    const rows = lines.slice(from, at + 1).join('\n');
    // The Dice Roller plugin writes `dice: 1d6`.
    tables.push({ heading: tableName(heading), column: tableName(column), text: rows.replace(/`dice: *([^`|\n]*)`/i, '$1') });
  }
  return tables;
}
