/** Finds the Markdown tables of a note that are rolled on, such as one headed | d6 | Rumour |. */

import type { Campaign } from '../../prep/binder';
import { tablesOf, type RollTable } from '../../prep/loot/tables';
import { LONGEST_TITLE } from '../../prep/names';
import { importsOf } from '../../prep/note-imports';
import type { Note } from '../../prep/notes';
import { withLabels, withoutCode } from '../../markdown/wiki-links';
import { onceFor } from '../../util/memo';
import { pathKey } from './listing';

interface DiceTable {
  /** Where it starts in the note, counting from 0. */
  line: number;
  /** The heading above it, or ''. */
  heading: string;
  /** The heading of its second column. */
  column: string;
  text: string;
}

const MARGIN = /^[ \t>]+/;
const RULE = /^\|?[ :]*-[-: ]*\|[-:| ]*$/;
const DICE_CELL =
  /^[*_` ]*(?:(?:roll|dice):? *\(?)?(?:\d*d(?:\d+|%)(?: ?[+-] ?\d*d?\d+)?\)?(?: roll)?|roll)[*_` ]*$/i;
const HEADING = /^#{1,6} +(.*)/;

/** A name that rows and links can use. */
export const tableName = (text: string): string =>
  withLabels(text)
    .replace(/[*_`;|#[\]\s]+/g, ' ')
    .trim()
    .slice(0, LONGEST_TITLE)
    .trim();

function diceTablesIn(text: string): DiceTable[] {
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
    tables.push({
      line: from,
      heading: tableName(heading),
      column: tableName(column),
      text: rows.replace(/`dice: *([^`|\n]*)`/i, '$1'),
    });
  }
  return tables;
}

/** Each dice table of a text, by a label that stays the same when its rows change or another table is added. */
export function labelledTables(text: string): Map<string, DiceTable> {
  const counts = new Map<string, number>();
  return new Map(
    diceTablesIn(text).map((table) => {
      const label = pathKey(`${table.heading}|${table.column}`);
      counts.set(label, (counts.get(label) ?? 0) + 1);
      return [`${label}|${counts.get(label)}`, table];
    }),
  );
}

/** How an import records where a roll table came from. */
export const tableKey = (noteId: string, label: string): string => `${noteId}|${label}`;

const tablesOfNote = onceFor(({ text }: Note) => labelledTables(text));

const labelsByLine = onceFor(
  (lines: readonly string[]) =>
    new Map([...labelledTables(lines.join('\n'))].map(([label, { line }]) => [line, label])),
);

/**
 * The roll table for a dice table of a note: one with the same rows, or else the one that was imported from it. `line`
 * counts `lines`, which are the note's as they are drawn.
 */
export function rollTableAt(
  campaign: Campaign,
  note: Note,
  lines: readonly string[],
  line: number,
): RollTable | undefined {
  const label = labelsByLine(lines).get(line);
  if (label === undefined) return undefined;
  const tables = tablesOf(campaign);
  const rows = tablesOfNote(note).get(label)?.text;
  const wanted = tableKey(note.id, label);
  const origin = importsOf(campaign)
    .flatMap(({ origins }) => origins.tables)
    .findLast(({ key }) => key === wanted);
  return tables.all.find(({ text }) => text === rows) ?? (origin && tables.get(origin.id));
}
