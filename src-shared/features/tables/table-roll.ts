import { omit } from 'es-toolkit';
import { tableCopiesSchema, type TableCopy } from '../../model/roll-table';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import type { Fact } from '../../rules/registered';
import { plainResult, rollTable } from './rolling';

/** A copy of up to this many characters is stored whole, so that an amendment can land on any row of it. */
const LONGEST_STORED = 4000;

export type TableRolled = Extract<Fact, { type: 'tableRolled' }>;

export const tableResultsIn = (facts: readonly Fact[]): TableRolled[] =>
  facts.filter((fact) => fact.type === 'tableRolled');

/** Of a long copy, keeps the rows that came up and the gaps, which is enough to play the same dice again. */
function trimmed(tables: TableCopy[], facts: readonly Fact[]): TableCopy[] {
  if (JSON.stringify(tables).length <= LONGEST_STORED) return tables;
  const totals = tableResultsIn(facts).flatMap((result) => result.totals);
  return tables.flatMap((table) => {
    const own = totals.flatMap((each) => (each.table === table.id ? each.total : []));
    const rows = table.rows.filter(({ from, parts }) => !parts || own.includes(from));
    return own.length > 0 ? { ...table, rows } : [];
  });
}

/** The roll is secret unless the command says otherwise. */
export const rollOnTable = defineCommand({
  label: 'A roll on a table',
  args: { tables: arg.copy(tableCopiesSchema) },
  insertable: () => false,
  setsUp: true,
  withoutCopy: (command, facts) => ({ ...command, tables: trimmed(command.tables, facts) }),
  decide(ctx, { tables }): void {
    ctx.name(`Roll on ${tables[0]?.name}`);
    const rolled = rollTable(tables, (formula, request) => ctx.roll(formula, request));
    ctx.emit({ type: 'tableRolled', ...omit(rolled, ['lines']) });
    ctx.tell({
      text: `${rolled.table.name}: ${plainResult(rolled.text)}`,
      about: [],
      ...(rolled.lines.length > 0 && { breakdown: [rolled.lines] }),
    });
  },
});
