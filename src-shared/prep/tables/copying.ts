/** Copies a table for play, with the tables that it leads to, and refuses one that could go wrong however the dice fall. */

import { sum } from 'es-toolkit';
import { evaluate } from '../../dice/evaluate';
import { bestRoll, formulaText, parseFormula } from '../../dice/notation';
import type { Roller } from '../../dice/rolls';
import { coinWorthIn } from '../../features/inventory/purse';
import { MOST_TABLE_ROLLS, rollTable, type RolledTable } from '../../features/tables/rolling';
import { DEEPEST_TABLES, type RowPart, type TableCopy } from '../../model/roll-table';
import type { CommandOf } from '../../rules/registered';
import type { Coins } from '../../rules/system/purse';
import { memoize } from '../../util/memo';
import { attempt, refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import type { Campaign } from '../binder';
import { readPrizes } from '../loot/table-prizes';
import { kindOf, readRows } from '../loot/table-kind';
import type { ReadTable, TableRow } from '../loot/table-text';
import { tableOf, tablesOf, type RollTable } from '../loot/tables';
import { linkKey } from '../../markdown/wiki-links';
import { rowParts } from './row-parts';

const LONGEST_RESULT = 50_000;
const MOST_SIDES = 1000;
const MOST_FACES = 1_000_000;

/** The worst that one roll on a table can come to. */
interface Extent {
  depth: number;
  rolls: number;
  length: number;
}

type Faces = NonNullable<ReadTable['faces']>;

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** A table without faces is rolled with one die, on which each row has as many faces as its weight. */
function facesOf({ rows, faces }: ReadTable): Faces {
  if (faces) return faces;
  const weights = rows.map(({ weight }) => weight);
  const unit = Math.max(weights.reduce(greatestDivisor, 0), sum(weights) / (MOST_FACES - rows.length));
  let last = 0;
  const ranges = weights.map((weight, row) => ({
    from: last + 1,
    to: (last += Math.max(1, Math.round(weight / unit))),
    row,
  }));
  return { formula: last > 1 ? `1d${last}` : null, ranges };
}

/** A die that is too large to roll is thrown as thousands and units, and what lies beyond its last face is a gap. */
function rollable({ formula, ranges }: Faces): Faces {
  const sides = Number(/^1?d(\d+)$/.exec(formula ?? '')?.[1] ?? 0);
  if (sides <= MOST_SIDES) return { formula, ranges };
  const thousands = Math.ceil(sides / MOST_SIDES);
  const beyond = { from: sides + 1, to: thousands * MOST_SIDES, row: -1 };
  return {
    formula: `1d${thousands}*${MOST_SIDES}+1d${MOST_SIDES}-${MOST_SIDES}`,
    ranges: beyond.from > beyond.to ? ranges : [...ranges, beyond],
  };
}

export class TableCopier {
  readonly #named: Map<string, RollTable>;
  readonly #copied = new Map<string, { copy: TableCopy; extent: Extent }>();

  constructor(
    private readonly tables: readonly RollTable[],
    private readonly coins: Coins,
  ) {
    this.#named = new Map(tables.map((table) => [linkKey(table.name), table]));
  }

  /** The table comes first. */
  copiesOf(table: RollTable): TableCopy[] {
    this.#copy(table, []);
    const ids = new Set([table.id]);
    const copies: TableCopy[] = [];
    for (const id of ids) {
      const copy = this.#copied.get(id)?.copy;
      if (copy) copies.push(copy);
      for (const part of copy?.rows.flatMap(({ parts }) => parts ?? []) ?? [])
        if (typeof part === 'object' && 'table' in part) ids.add(part.table);
    }
    return copies;
  }

  /** A row of loot is told in its own words, apart from its rolls on other tables, such as "1d3 table Gems". */
  partsOf(table: RollTable, { text, prizes }: TableRow): RowPart[] {
    const find = (name: string): string | undefined => this.#named.get(linkKey(name))?.id;
    if (kindOf(table, this.coins) === 'text' || !prizes.some(({ what }) => what === 'table'))
      return rowParts(text, find);
    return text.split(/(; *| *\| *)/).flatMap((piece): RowPart[] => {
      const read = attempt(() => readPrizes(piece, this.coins));
      const [prize, other] = read.kind === 'value' ? read.value : [];
      if (prize?.what !== 'table' || other) return rowParts(piece, find);
      const id = find(prize.name) ?? refuse(`There is no table called “${prize.name}”.`);
      return [{ table: id, times: formulaText(prize.count) }];
    });
  }

  #extentOf(parts: readonly RowPart[], path: readonly RollTable[]): Extent {
    const extent = { depth: 0, rolls: 0, length: 0 };
    for (const part of parts) {
      if (typeof part === 'string') extent.length += part.length;
      else if ('text' in part) extent.length += part.text.length;
      else if ('table' in part) {
        const table =
          this.tables.find(({ id }) => id === part.table) ?? refuse('That table has been deleted.');
        const { depth, rolls, length } = this.#copy(table, path);
        const times = part.times ? bestRoll(parseFormula(part.times)) : 1;
        extent.depth = Math.max(extent.depth, depth);
        extent.rolls += rolls * times;
        extent.length += length * times;
      }
    }
    return extent;
  }

  #copy(table: RollTable, above: readonly RollTable[]): Extent {
    const { id, name } = table;
    const path = [...above, table];
    const trail = (from: number): string =>
      path
        .slice(from)
        .map((each) => each.name)
        .join(' → ');
    if (above.includes(table)) refuse(`These tables go round in a circle: ${trail(above.indexOf(table))}.`);
    const known = this.#copied.get(id)?.extent;
    if (above.length + (known?.depth ?? 1) > DEEPEST_TABLES)
      refuse(`Tables nest at most ${DEEPEST_TABLES} deep, and these go deeper: ${trail(0)}.`);
    if (known) return known;

    const read = readRows(table, this.coins);
    if (read.rows.length === 0) refuse(`${name} has no rows yet.`);
    // A row whose prizes cannot be read still has words to give.
    const wrong = read.rows.find(({ problem, weight }) => problem && weight === 0);
    if (wrong) refuse(`${name}, line ${wrong.line}: ${wrong.problem}`);
    if (read.rows.every(({ weight }) => weight === 0)) refuse(`No row of ${name} can come up on its dice.`);
    const { formula, ranges } = rollable(facesOf(read));
    if (formula && attempt(() => parseFormula(formula)).kind !== 'value')
      refuse(`${name} needs ${formula}, which is too large a die to roll.`);
    const parts = read.rows.map((row) => (row.weight > 0 ? this.partsOf(table, row) : []));
    const extents = parts.map((each) => this.#extentOf(each, path));
    const worst = (key: keyof Extent): number => Math.max(...extents.map((each) => each[key]));
    const extent = { depth: worst('depth') + 1, rolls: worst('rolls') + 1, length: worst('length') };
    if (extent.rolls > MOST_TABLE_ROLLS)
      refuse(
        `One roll leads to at most ${MOST_TABLE_ROLLS} others, and ${name} could lead to ${withCommas(extent.rolls - 1)}.`,
      );
    if (extent.length > LONGEST_RESULT)
      refuse(
        `A result is at most ${withCommas(LONGEST_RESULT)} characters long, and ${name} could give more.`,
      );
    const rows = ranges.map(({ from, to, row }) => ({ from, to, parts: parts[row] ?? null }));
    this.#copied.set(id, { copy: { id, name, dice: formula, rows }, extent });
    return extent;
  }
}

/** The copies are kept until a table is edited, since a dungeon's is compared with the party's again and again. */
const copierOf = memoize(
  (tables: readonly RollTable[], coins: Coins) => new TableCopier(tables, coins),
  (coins) => JSON.stringify(coins),
);

export const tableCopies = (campaign: Campaign, id: string): TableCopy[] =>
  copierOf(tablesOf(campaign).all, coinWorthIn(campaign.system)).copiesOf(tableOf(campaign, id));

/** The command that rolls a table as a step of play. It refuses a table that cannot be rolled. */
export const tableCommand = (campaign: Campaign, id: string): CommandOf<'table'> => ({
  type: 'table',
  tables: tableCopies(campaign, id),
});

/** Rolls a table outside play, as for a new NPC's name. Nothing is logged. */
export const rollIntoText = (campaign: Campaign, id: string, roller: Roller): RolledTable =>
  rollCopies(tableCopies(campaign, id), roller);

/** The same for a table that has been copied already. */
export function rollCopies(tables: readonly TableCopy[], roller: Roller): RolledTable {
  const die = { purpose: 'table', subject: null, typed: false };
  return rollTable(tables, (formula) =>
    evaluate(formula, (count, sides) =>
      Array.from({ length: count }, (_, nth) => ({ ...die, nth, sides, face: roller(sides) })),
    ),
  );
}
