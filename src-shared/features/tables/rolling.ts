/** Rolls a copy of a table into text. */

import type { Rolled } from '../../dice/evaluate';
import { parseFormula, type Formula } from '../../dice/notation';
import type { Line } from '../../model/log-entry';
import { DEEPEST_TABLES, type RowPart, type TableCopy, type TableResult } from '../../model/roll-table';
import { diceLine } from '../../rules/breakdown';
import type { RollRequest } from '../../rules/context';
import { refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';

export const MOST_TABLE_ROLLS = 200;
/** A table that is nearly all gaps takes the next row after this many tries. */
const MOST_TRIES = 20;

export type ThrowDice = (formula: Formula, request: RollRequest) => Rolled;

export interface RolledTable extends TableResult {
  totals: { table: string; total: number }[];
  /** The dice, for the log. */
  lines: Line[];
}

/** `purpose` keys the dice within their step. */
export function rollTable(
  tables: readonly TableCopy[],
  throwDice: ThrowDice,
  purpose: string = 'table',
): RolledTable {
  const first = tables[0] ?? refuse('Choose a table.');
  const result: RolledTable = {
    table: { id: first.id, name: first.name },
    text: '',
    forPlayers: '',
    totals: [],
    lines: [],
  };
  let rolls = 0;

  function write(text: string, forPlayers: string = text): void {
    result.text += text;
    result.forPlayers += forPlayers;
  }

  function totalOf(dice: string, key: string, label: string): number {
    const rolled = throwDice(parseFormula(dice), { purpose: key, subject: null, label });
    if (rolled.dice.length > 0)
      result.lines.push({ ...diceLine(label, rolled), value: withCommas(rolled.total) });
    return rolled.total;
  }

  function pickRow({ id, name, dice, rows }: TableCopy, key: string): RowPart[] {
    for (let tries = 1; ; tries++) {
      const total = dice === null ? 1 : totalOf(dice, key, name);
      const landed =
        rows.find(({ from, to }) => from <= total && total <= to) ??
        refuse(
          `${name} is long, so this step kept only the rows that came up, and ${total} is not among them. Give the command again, as in: table "${name}" dice ${total}.`,
        );
      const filled = (): TableCopy['rows'] => rows.filter(({ parts }) => parts);
      const row =
        landed.parts || tries < MOST_TRIES
          ? landed
          : (filled().find(({ from }) => from > total) ?? filled().at(-1) ?? refuse(`${name} has no rows.`));
      if (!row.parts) continue;
      result.totals.push({ table: id, total: row.from });
      return row.parts;
    }
  }

  function rollOn(table: TableCopy, depth: number): void {
    if (depth > DEEPEST_TABLES || ++rolls > MOST_TABLE_ROLLS)
      refuse(`${first.name} leads to too many rolls on other tables.`);
    for (const part of pickRow(table, depth === 1 ? purpose : `${purpose} on ${table.id}`)) {
      if (typeof part === 'string') write(part);
      else if ('text' in part) write(part.text, part.forPlayers);
      else if ('dice' in part) write(String(Math.max(0, totalOf(part.dice, `${purpose} row`, part.dice))));
      else {
        const next =
          tables.find(({ id }) => id === part.table) ?? refuse('A table is missing from the copy.');
        const times = part.times ? totalOf(part.times, `${purpose} row`, `Rolls on ${next.name}`) : 1;
        if (times < 1) write('nothing');
        for (let nth = 0; nth < times; nth++) {
          if (nth > 0) write('; ');
          rollOn(next, depth + 1);
        }
      }
    }
  }

  rollOn(first, 1);
  return { ...result, text: result.text.trim(), forPlayers: result.forPlayers.replace(/ +/g, ' ').trim() };
}

/** A result as one plain line of the log, in which a link is only its words. */
export const plainResult = (text: string): string =>
  text.replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1').replace(/\*\*|`/g, '');
