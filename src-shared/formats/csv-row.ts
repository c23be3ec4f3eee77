/** Reads the cells of one row into a foe's traits, its printed totals, and whatever is left for its note. */
import { roughMean } from '../dice/mean';
import { formulaText, parseFormula } from '../dice/notation';
import type { RawFields } from '../forms/values';
import { reasonAgainst, refuse } from '../util/refusal';
import { isEmptyCell, readCell } from './csv-cells';
import { isHitDice, type Column } from './csv-columns';
import { readSpeed, type CellFigures } from './csv-figures';
import type { Totals } from './csv-totals';

/** A column that is read, with its places in a row and the heading of each. */
export interface MatchedColumn {
  column: Column;
  places: number[];
  headings: string[];
}

/** A cell, as a line of the foe's note. It is written there only where the sheet cannot hold all that it says. */
export type CellRemark = CellFigures & { line: string };

export interface RowValues {
  values: RawFields;
  totals: Totals;
  remarks: CellRemark[];
}

const HIT_DICE = /^(?:(\d+)\s*(?:hp)?\s*\(\s*(\d*d\d[^()]*)\)|(\d*d\d[^()]*?)(?:\s*\((\d+)(?: ?hp)?\))?)$/i;

/** "2d8+2" is its average, 11, rounded down as stat blocks do. "13 (2d8+2)" is the 13 that it says. */
function hitDiceIn(cell: string): { hp: string; dice: string } | undefined {
  const [whole, before, inside, outside = '', after] = HIT_DICE.exec(cell) ?? [];
  if (!whole) return undefined;
  if (inside) return { hp: before ?? '', dice: inside.trim() };
  const formula = parseFormula(outside);
  return { hp: after ?? String(Math.max(1, Math.floor(roughMean(formula)))), dice: formulaText(formula) };
}

/** Old-school blocks print 4d8+1 as "4+1", with a star for each special power, and half a die for 1d4. */
const asDice = (cell: string): string =>
  cell
    .replaceAll('*', '')
    .replace(/^(?:½|1\/2|0[.,]5)(?= ?\(|$)/, '1d4')
    .replace(/^\d+(?= ?[+−–-] ?\d| ?\(\d+(?: ?hp)?\)$|$)/i, '$&d8');

/** Stat blocks word these in many ways, so a cell that is not in Retcon's words goes to the note, and the foe still comes in. */
const IN_OWN_WORDS = ['resist', 'vulnerable', 'counters'];

export function readRow(
  sources: readonly MatchedColumn[],
  cells: readonly string[],
  separator: string,
): RowValues {
  const values: Record<string, string> = {};
  const remarks: CellRemark[] = [];
  for (const { column, places, headings } of sources) {
    const heading = headings[places.findIndex((place) => cells[place])] ?? '';
    const texts = places.map((place) => cells[place] ?? '').filter(Boolean);
    const [typed = ''] = texts;
    // A Japanese or Chinese keyboard types digits of its own.
    const cell =
      column.kind === 'number' || column.read
        ? typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
        : typed;
    const hitDice = column.key === 'hp' ? hitDiceIn(isHitDice(heading) ? asDice(cell) : cell) : undefined;
    const hasUnit = column.key === 'speed' && !isEmptyCell(cell) && !/^\d+%?$/.test(cell);
    const read =
      column.read ??
      (hasUnit ? (text: string) => readSpeed(text, column.unit === 'tiles' ? 'tiles' : 'feet') : undefined);
    if (column.gathers) values[column.key] = texts.join(column.key === 'tags' ? ',' : '\n\n');
    else if (hitDice) {
      values.hp = readCell(column, hitDice.hp, separator);
      remarks.push({ figures: {}, inPart: true, line: `Hit dice: ${hitDice.dice}` });
    } else if (IN_OWN_WORDS.includes(column.key) && reasonAgainst(() => readCell(column, cell, separator)))
      remarks.push({ figures: {}, inPart: true, line: `${heading}: ${cell}` });
    else if (!read) values[column.key] = readCell(column, cell, separator);
    else if (!isEmptyCell(cell)) remarks.push({ ...read(cell), line: `${heading || column.label}: ${cell}` });
  }
  if (!values.name) refuse('It has no name.');
  // The earlier column wins, so a bonus under "To hit" outranks one inside the damage.
  const totals: Totals = Object.assign({}, ...remarks.map(({ figures }) => figures).reverse());
  return { values, totals, remarks };
}
