/** Decides what each column of a spreadsheet holds, from its heading and, where that could be two things, its cells. */
import { plainTraits } from '../features/roster/foe-sheet';
import { findField } from '../forms/fields';
import type { RuleSystem } from '../rules/system/system';
import { reasonAgainst } from '../util/refusal';
import { bodyOf, headingsOf, isOwnExport, type CsvTable } from './csv';
import { areAlike, isEmptyCell, readCell } from './csv-cells';
import { headingReader, isHitDice, lettersOf, type Column } from './csv-columns';
import { unitNamed } from './csv-figures';

const CELLS_SAMPLED = 20;
/** Below this, every AC in a column is a bonus, in a game that keeps it so. */
const UNARMOURED = 10;
/** Speeds from here up are in feet: no creature walks this many tiles, and few walk fewer feet. */
const LEAST_FEET = 15;
/** Above this, speeds are percentages, in a game that keeps them so. */
const MOST_FEET = 70;
/** Stats that are mostly this high are scores from 3 to 18, and not bonuses. */
const LEAST_SCORE = 8;
const STAT = /^(?:str|dex|int|con)$/;
/** A column with such a heading may hold a whole attack with its damage, or only a name or the number of attacks. */
const ATTACK_HEADING = /^(?:attacks?1?|weapon)$/;
const AC_HEADING = /^(?:a\.?c\.?|armou?r class)\s*(?:\(|$)/i;

const numbersIn = (cells: readonly string[]): number[] =>
  cells.flatMap((cell) => /^\d+(?:[.,]\d+)?/.exec(cell) ?? []).map((text) => Number(text.replace(',', '.')));

const middleOf = (numbers: readonly number[]): number =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;

function speedColumn(
  columns: readonly Column[],
  heading: string,
  cells: readonly string[],
): Column | undefined {
  const numbers = numbersIn(cells);
  const named = [heading, ...cells].flatMap(
    (text) => unitNamed(text.replace(/^(?:.*[([ _]|[\d.,]+)/, '')) ?? [],
  );
  const inFives = numbers.filter((number) => number % 5 === 0).length * 2 > numbers.length;
  const isFeet = inFives && numbers.some((number) => number >= LEAST_FEET);
  const isMetres =
    numbers.some((number) => !Number.isInteger(number)) && numbers.every((number) => number % 1.5 === 0);
  const inPercent = columns.find(({ unit }) => unit === 'percent');
  const saysPercent = [heading, ...cells].some((text) => text.includes('%'));
  if (inPercent && (saysPercent || (named.length === 0 && middleOf(numbers) > MOST_FEET))) return inPercent;
  const unit = named[0] ?? (isFeet ? 'feet' : isMetres ? 'metres' : 'tiles');
  return columns.find((column) => column.unit === unit);
}

/** The columns that a heading may stand for, with the one that its numbers point to first. */
function inOrderOfNumbers(columns: readonly Column[], heading: string, cells: readonly string[]): Column[] {
  const total = columns.find(({ figure }) => figure === 'ac');
  const isAc = total && AC_HEADING.test(heading);
  const isBonus = columns[0]?.key === 'ac' && numbersIn(cells).every((number) => number < UNARMOURED);
  const isSpeed = columns.some(({ figure }) => figure === 'speed') && columns.length > 1;
  const first = isSpeed ? speedColumn(columns, heading, cells) : isAc && !isBonus ? total : undefined;
  if (isSpeed && first) return [first];
  return first ? [first, ...columns.filter((column) => column !== first)] : [...columns];
}

/** A total, and a game's own field of the same name, are about one thing. */
const subjectOf = (column: Column | undefined): string | undefined => column?.figure ?? column?.key;

const isOnlyWords = ({ read }: Column, cell: string): boolean =>
  read !== undefined && Object.keys(read(cell).figures).length === 0;

interface Matching {
  /** The key that each column goes under, or '' where it is left out. */
  keys: string[];
  /** For a column that is left out although its heading is known, why. */
  reasons: (string | undefined)[];
}

function matchingOf(system: RuleSystem, table: CsvTable): Matching {
  const read = headingReader(system);
  const headings = headingsOf(table);
  const body = bodyOf(table);
  const taken: (Column | undefined)[] = headings.map(() => undefined);
  const reasons: Matching['reasons'] = headings.map(() => undefined);

  const isUnreadable = (column: Column, cell: string): boolean =>
    null !==
    reasonAgainst(() => {
      column.read?.(cell);
      const field = findField(system.sheet.fields, column.key);
      const text = field && readCell(field, cell, table.separator);
      if (text) plainTraits(system, { [column.key]: text });
    });
  /** A second column for one thing is taken where it says the same as the first. */
  const isFree = (column: Column, at: number): boolean =>
    column.gathers ||
    taken.every(
      (other, place) =>
        subjectOf(other) !== subjectOf(column) || body.every((row) => areAlike(row[at], row[place])),
    );
  const stats = headings.flatMap((heading, at) =>
    STAT.test(read(heading)[0]?.key ?? '') ? body.map((row) => row[at] ?? '') : [],
  );
  // Retcon's own export may hold a mighty foe's bonuses, and a game whose blank sheet has scores takes them.
  const takesScores =
    isOwnExport(table) ||
    Number(findField(system.sheet.fields, 'str')?.get(system.sheet.blank)) >= LEAST_SCORE;
  const hasScores =
    !takesScores &&
    !stats.some((cell) => /^[+−–-]\d/.test(cell)) &&
    middleOf(numbersIn(stats)) >= LEAST_SCORE;

  const isKey = (heading: string): boolean => lettersOf(read(heading)[0]?.key ?? '') === lettersOf(heading);
  // "Name" is matched before "Monster", and in a game with no other use for it "Health" only where there is no "HP".
  // "Damage" is matched before "Attacks", and "Hit Points" before "Hit Dice".
  const rankOf = (heading: string): number =>
    isKey(heading) ? 0 : ATTACK_HEADING.test(lettersOf(heading)) || isHitDice(heading) ? 2 : 1;
  const inOrder = [...headings.entries()].sort(([, a], [, b]) => rankOf(a) - rankOf(b));
  for (const [at, heading] of inOrder) {
    const cells = body.map((row) => row[at] ?? '').filter((cell) => !isEmptyCell(cell));
    const sample = cells.slice(0, CELLS_SAMPLED);

    const faults = (column: Column): number =>
      sample.filter((cell) => isUnreadable(column, cell) || isOnlyWords(column, cell)).length;
    const lacksDamage =
      ATTACK_HEADING.test(lettersOf(heading)) &&
      !cells.some((cell) => /[dw]\d|\d ?[-–] ?\d|\(\d/i.test(cell));
    const known = inOrderOfNumbers(read(heading), heading, cells).filter(
      ({ figure }) => !(lacksDamage && figure === 'damage'),
    );
    const [best] = known.filter((column) => isFree(column, at)).sort((a, b) => faults(a) - faults(b));
    if (known.length === 0 && lacksDamage) reasons[at] = 'it holds no damage dice';
    else if (known.length === 0) reasons[at] = AC_HEADING.test(heading) ? 'this game has no AC' : undefined;
    else if (!best) reasons[at] = 'another column already gives that';
    else if (best.kind !== 'number' && sample.length > 0 && sample.every((cell) => isUnreadable(best, cell)))
      reasons[at] = `this game cannot read “${sample[0]}” as ${best.label}`;
    else if (hasScores && STAT.test(best.key)) reasons[at] = `it holds another game’s scores`;
    else taken[at] = best;
  }
  return { keys: taken.map((column) => column?.key ?? ''), reasons };
}

export const matchColumns = (system: RuleSystem, table: CsvTable): string[] => matchingOf(system, table).keys;

/** Names each column that holds anything and goes under no key, such as “CR” or column D, with the reason if any. */
export function columnsLeftOut(system: RuleSystem, table: CsvTable, keys: readonly string[]): string[] {
  const { reasons } = matchingOf(system, table);
  const body = table.rows.slice(table.headingRow);
  return headingsOf(table).flatMap((heading, at) => {
    if (keys[at] !== '' || (heading === '' && !body.some((row) => row[at]))) return [];
    const name = heading === '' ? `column ${at + 1}, which has no heading` : `“${heading}”`;
    return reasons[at] ? `${name} (${reasons[at]})` : name;
  });
}
