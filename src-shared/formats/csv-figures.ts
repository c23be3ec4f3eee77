/** The columns that hold a stat block's totals, such as AC, speed and damage, and what their cells mean. */
import { formulaText, parseFormula } from '../dice/notation';
import { withRangeAsDice } from '../dice/printed-range';
import { readNumber, type FormField } from '../forms/fields';
import { FEET_PER_TILE } from '../grid/battlefield';
import type { PrintedFigures } from '../rules/system/printed-figures';
import { refuse } from '../util/refusal';

export type FigureName = keyof PrintedFigures;

/** The figures in a cell. `inPart` is set where the cell says more than those, so that its words are kept as a note. */
export interface CellFigures {
  figures: { damage?: string } & Partial<Record<Exclude<FigureName, 'damage'>, number>>;
  inPart: boolean;
}

export type FigureColumn = FormField & { figure: FigureName; read(cell: string): CellFigures };

const WORDS_ONLY: CellFigures = { figures: {}, inPart: true };

/** "13", "+4", "13.0" and "13 (natural armor)". */
function numberIn(label: string, cell: string): { value: number; inPart: boolean } {
  const [, digits = cell, rest = ''] =
    /^([+−–-]? ?\d+)(?:[.,]0+)?((?:\s*[([/;]|,? +\D).*)?$/s.exec(cell) ?? [];
  return { value: readNumber(label, digits.replace(/(?<=^\D) /, ''), -99, 99), inPart: rest !== '' };
}

function readBonus(figure: 'initiative' | 'attack', label: string, cell: string): CellFigures {
  const { value, inPart } = numberIn(label, cell.replace(/^1?d20\s*(?=[+−–-])| to hit$/i, ''));
  return { figures: { [figure]: value }, inPart };
}

function readAc(cell: string): CellFigures {
  // Old-school blocks print the descending AC, and then the ascending one in square brackets.
  const ascending = /^[−-]?\d+ ?\[(\d+)\]$/.exec(cell)?.[1];
  const { value, inPart } = numberIn('AC', ascending ?? cell.replace(/^AC /i, ''));
  return { figures: { ac: value }, inPart };
}

const TILES_IN = { feet: 1 / FEET_PER_TILE, metres: 1 / 1.5, yards: 3 / FEET_PER_TILE, tiles: 1 };
type Unit = keyof typeof TILES_IN;

const UNITS: Record<Unit, RegExp> = {
  feet: /^(?:ft|feet|foot|['’′])/i,
  metres: /^(?:m|met(?:re|er)s?|mètres?)(?!\p{L})/iu,
  yards: /^(?:yds?|yards?)/i,
  tiles: /^(?:tiles?|squares?|sq|hex(?:es)?|spaces?|cells?)/i,
};

export const unitNamed = (text: string): Unit | undefined =>
  (Object.keys(UNITS) as Unit[]).find((unit) => UNITS[unit].test(text));

/** Takes the first speed above 0, since a foe that cannot walk lists 0 first. A cell's own unit outranks its column's. */
export function readSpeed(cell: string, usual: Unit): CellFigures {
  if (/^[−–-]\s*\d/.test(cell)) refuse(`Speed cannot be below 0, as “${cell}” is.`);
  // Old-school blocks print the speed for a turn, and then the speed for a round in brackets.
  const text = /^\d+['’′] ?\((\d+['’′])\)$/.exec(cell)?.[1] ?? cell;
  const speeds = [...text.matchAll(/(\d+(?:[.,]\d+)?)\s*([\p{L}'’′]*)\.?/gu)];
  const first = speeds.find(([, amount]) => amount !== '0') ?? speeds[0];
  if (!first) return WORDS_ONLY;
  const [said, amount = '', word = ''] = first;
  const unit = unitNamed(word);
  const speed = Math.round(Number(amount.replace(',', '.')) * TILES_IN[unit ?? usual]);
  const isWhole = text.replace(/^walk(?:ing)?:? /i, '') === said && (unit !== undefined || word === '');
  return { figures: { speed }, inPart: !isWhole };
}

const DICE = /(?<![\p{L}\d])\d*[dw](?:\d+|%)!?(?:\s*[+−–-]\s*(?:\d*[dw]\d+|\d+(?![\ddw])))*(?![\p{L}\d])/giu;
/** Separates one attack from the next. The parts of one attack are joined by "plus". */
const NEXT_ATTACK = /[/;\n]|\bor\b|,|\band\b|&/i;

/** "1d8+2", "7 (2d4+2) piercing", "1-6", and a whole attack such as "Bite +4 (2d4+2)". */
function readDamage(cell: string): CellFigures {
  if (!/\d/.test(cell)) return WORDS_ONLY;
  const parts = cell.split(NEXT_ATTACK);
  const attackText = parts.find((part) => part.match(DICE)) ?? parts.find((part) => /\d/.test(part));
  const first = attackText?.trim() ?? '';
  const [, plain] =
    /^(\d+(?: ?[-–] ?\d+)?)(?:\.0+)?(?: \p{L}[\p{L} ]*)?$/u.exec(first) ??
    /\p{L}.*\((\d+(?:[-–]\d+)?)\)$/u.exec(first) ??
    [];
  const dice = first.match(DICE)?.join('+') ?? (plain && withRangeAsDice(plain));
  if (!dice) refuse(`Damage must be dice or a number, such as 1d8+2, not “${cell}”.`);
  const before = cell.slice(0, Math.max(0, cell.search(first.match(DICE) ? DICE : /\(/)));
  const [, bonus] = /(?:^|[\s(])([+−-]\d+)(?=[\s,:()]|$)/.exec(before) ?? [];
  const damage = formulaText(parseFormula(dice.replace(/w/gi, 'd')));
  const attack = bonus === undefined ? undefined : readNumber('To hit', bonus, -99, 99);
  const rest = first.replace(/^\d+ ?\((.*)\)$/, '$1').replace(plain ?? DICE, '');
  const inPart = first !== cell || /[\p{L}1-9]/u.test(rest);
  return { figures: { damage, ...(attack !== undefined && { attack }) }, inPart };
}

function column(key: string, label: string, figure: FigureName, read: FigureColumn['read']): FigureColumn {
  return { key, label, kind: 'text', longest: 2000, figure, read };
}

export const FIGURE_COLUMNS: readonly FigureColumn[] = [
  column('total-ac', 'AC (total)', 'ac', readAc),
  ...(['feet', 'metres', 'tiles'] as const).map((unit) => ({
    ...column(`speed-${unit}`, `Speed in ${unit}`, 'speed', (cell) => readSpeed(cell, unit)),
    unit,
  })),
  column('total-initiative', 'Initiative (total)', 'initiative', (cell) =>
    readBonus('initiative', 'Initiative', cell),
  ),
  column('total-attack', 'To hit (total)', 'attack', (cell) => readBonus('attack', 'To hit', cell)),
  column('total-damage', 'Damage (total)', 'damage', readDamage),
];
