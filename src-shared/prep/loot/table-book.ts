import { DEEPEST_TABLES } from '../../model/roll-table';
import type { Coins } from '../../rules/system/purse';
import { reasonAgainst, refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { readRows } from './table-kind';
import { weightOf, type ReadTable, type TableRow } from './table-text';
import type { RollTable } from './tables';

/** A campaign's tables, each read once, and checked against one another. */
export class TableBook {
  readonly #read = new Map<RollTable, ReadTable>();
  /** How deep each table that has been checked nests, itself included. */
  readonly #depths = new Map<RollTable, number>();

  constructor(
    private readonly tables: readonly RollTable[],
    private readonly coins: Coins,
  ) {}

  called(name: string): RollTable {
    return (
      this.tables.find((table) => normalized(table.name) === normalized(name)) ??
      refuse(`There is no table called “${name}”.`)
    );
  }

  read(table: RollTable): ReadTable {
    // Where loot is asked for, a table that the DM has not called text gives loot.
    const read =
      this.#read.get(table) ??
      readRows(table.kind === 'guess' ? { ...table, kind: 'loot' } : table, this.coins);
    this.#read.set(table, read);
    return read;
  }

  rowsOf(table: RollTable): TableRow[] {
    return this.read(table).rows;
  }

  /** Refuses a table that could go wrong, however the dice fall. */
  check(table: RollTable): void {
    this.#depthOf(table, []);
  }

  /** Its rows, each with its chance and with whatever is wrong in it or beneath it. */
  review(table: RollTable): (TableRow & { chance: number })[] {
    const rows = this.rowsOf(table);
    const total = weightOf(rows) || 1;
    return rows.map((row) => ({
      ...row,
      chance: row.weight / total,
      problem: row.problem ?? reasonAgainst(() => this.#depthBeneath(row, [table])),
    }));
  }

  #depthBeneath({ prizes }: TableRow, path: readonly RollTable[]): number {
    const tables = prizes.filter((prize) => prize.what === 'table');
    return Math.max(0, ...tables.map(({ name }) => this.#depthOf(this.called(name), path)));
  }

  #depthOf(table: RollTable, above: readonly RollTable[]): number {
    const path = [...above, table];
    const names = path.map(({ name }) => name);
    const trail = (from: number): string => names.slice(from).join(' → ');
    if (above.includes(table)) refuse(`These tables go round in a circle: ${trail(above.indexOf(table))}.`);
    const known = this.#depths.get(table);
    if (above.length + (known ?? 1) > DEEPEST_TABLES)
      refuse(`Tables nest at most ${DEEPEST_TABLES} deep, and these go deeper: ${trail(0)}.`);
    if (known) return known;
    const rows = this.rowsOf(table);
    if (rows.length === 0) refuse(`${table.name} has no rows yet.`);
    const wrong = rows.find(({ problem }) => problem);
    if (table.kind === 'text') refuse(`${table.name} is a table of text, and gives no loot.`);
    if (wrong) refuse(`${table.name}, line ${wrong.line}: ${wrong.problem}`);
    if (weightOf(rows) === 0) refuse(`No row of ${table.name} can come up on its dice.`);
    const depth = 1 + Math.max(...rows.map((row) => this.#depthBeneath(row, path)));
    this.#depths.set(table, depth);
    return depth;
  }
}
