/** Cuts a pasted table into cells, whether it came from Markdown, a wiki, a spreadsheet or plain text. */
import Papa from 'papaparse';
import { normalized } from '../../util/text';
import { DATE, DICE, FACES } from './table-faces';

export interface TableLine {
  /** Its number in the text, from 1. */
  line: number;
  cells: string[];
}

const HEADINGS = {
  faces: new RegExp(
    String.raw`^(?:(?:die |dice )?roll(?:ed)?|dice|die|range|faces?|no\.?|number|#|(?:roll |result )?\(?${DICE}\)?(?: roll| result)?)$`,
  ),
  from: /^(?:from|min|low)$/,
  to: /^(?:to|max|high)$/,
  weight: /^(?:weight|weighting)$/,
  chance: /^(?:chance|probability|frequency|odds|percent|%|chance ?\(?%\)?)$/,
  count: /^(?:qty|quantity|count|amount)\.?$/,
  worth: /^(?:value|worth|price|cost)\b/,
  thing: /^(?:items?|results?|finds?|loot|treasures?|trinkets?|names?|rewards?|entry|outcome|effect)$/,
  note: /^(?:notes?|descriptions?|details?)$/,
};
export type ColumnKind = keyof typeof HEADINGS;

export const headingOf = (cell: string): ColumnKind | undefined =>
  (Object.keys(HEADINGS) as ColumnKind[]).find((heading) => HEADINGS[heading].test(normalized(cell)));

const RULE = /^[-:|+= \t]*(?:---|===|-:|:-|\|-+\|)[-:|+= \t]*$/;
const THOUSANDS = /^\d{1,3}(?:,\d{3})+(?!\d)/;

const withoutMarkup = (cell: string): string =>
  cell
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]|\[([^[\]]+)\]\([^()]*\)/g, '$1$2')
    .replace(/\*\*|'{2,3}|`/g, '')
    .replace(/(?<![\w)*])([*_])(?=\p{L})([^*_]+)\1(?!\w)/gu, '$2')
    .replace(/<br ?\/?>|&nbsp;/gi, ' ');

/** MediaWiki parts its rows with "|-", and its cells with "||" or with new lines. */
function wikiLines(sources: readonly string[]): TableLine[] {
  const lines: TableLine[] = [];
  let row: TableLine | undefined;
  for (const [at, source] of sources.entries()) {
    const text = source.trim();
    if (/^(?:\{\||\|[-}])/.test(text)) row = undefined;
    else if (text.startsWith('|+')) lines.push({ line: at + 1, cells: [text.slice(2)] });
    else {
      if (!row) lines.push((row = { line: at + 1, cells: [] }));
      const cells = text.replace(/^[|!]/, '').split(/\|\||!!/);
      row.cells.push(...cells.map((cell) => withoutMarkup(cell.replace(/^\s*\w+="[^|]*\|/, ''))));
    }
  }
  return lines;
}

const barCells = (source: string): string[] =>
  source
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|(?![^[\]]*\]\])/)
    .map((cell) => withoutMarkup(cell.replaceAll('\\|', '|')));

const cellsOf = (source: string, delimiter: string): string[] =>
  Papa.parse<string[]>(source, { delimiter, newline: '\n' }).data[0] ?? [];

/** Commas, semicolons and bars are also part of a typed row, so they part cells only after faces or between headings. */
function separatorOf(sources: readonly string[]): string | undefined {
  const filled = sources.filter((source) => source.trim() !== '' && !/^#+ /.test(source));
  const tabbed = filled.filter((source) => source.trim().includes('\t'));
  if (tabbed.length * 2 > filled.length) return '\t';
  const found = [',', ';', '|'].find((mark) => {
    const afterFaces = new RegExp(`^[${mark} ]*["'=]{0,3}(?:${DATE}|${FACES}%?)[" ]*[${mark}]`, 'i');
    const led = filled.filter((source) => afterFaces.test(source) && !THOUSANDS.test(source));
    const hasHeadings = filled
      .slice(0, 5)
      .filter((source, at) => at === 0 || mark === '|' || !source.includes(`${mark} `))
      .some((source) => cellsOf(source, mark).filter(headingOf).length > 1);
    return hasHeadings || led.length * 3 > filled.length;
  });
  return found ?? (tabbed.length > 0 ? '\t' : undefined);
}

/** A quoted cell may run over several lines. A stray quote, as in 12" ruler, makes each line a row of its own. */
function separatedLines(sources: readonly string[], delimiter: string): TableLine[] {
  const { data, errors } = Papa.parse<string[]>(sources.join('\n'), { delimiter, newline: '\n' });
  if (errors.length > 0)
    return sources.map((source, at) => ({ line: at + 1, cells: source.split(delimiter) }));
  let next = 1;
  return data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells };
  });
}

/** "3,2d6 gold, 3d6 silver" has two cells: a separator that a space follows is punctuation, unless all are so. */
function rejoined(cells: readonly string[], separator: string): string[] {
  const whole: string[] = [];
  for (const cell of cells) {
    const last = whole.at(-1) ?? '';
    const goesOn = /^ +\S/.test(cell) || (separator === ',' && /\d$/.test(last) && /^\d{3} \D/.test(cell));
    if (whole.filter(Boolean).length > 1 && goesOn) whole[whole.length - 1] = last + separator + cell;
    else whole.push(cell);
  }
  return whole;
}

const FACE_LIST = /^("?)(\d+(?:, ?\d+)+)\1(?=[\s:)]|\.\s|(?<=")[,;])/;

/** "1,2 Rope" has two faces where the next row starts above them. Beside "2,Lamp" its comma parts two cells. */
function withListsAsRanges(sources: readonly string[]): readonly string[] {
  const led = sources.filter((source) => /^"?\d/.test(source));
  const listIn = (source: string): number[] => FACE_LIST.exec(source)?.[2]?.split(',').map(Number) ?? [];
  const areQuoted = led.some((source) => source.startsWith('"'));
  const areLists = led.every((source, at) => {
    const faces = listIn(source);
    const next = parseInt(led[at + 1]?.replace('"', '') ?? '') || Infinity;
    if (faces.length === 0) return !/^[\d–-]+,/.test(source) || areQuoted;
    return faces.every((face, nth) => face === (faces[0] ?? 0) + nth && face < next);
  });
  const asRange = (source: string): string => `${listIn(source)[0]}-${listIn(source).at(-1)}`;
  return areLists ? sources.map((source) => source.replace(FACE_LIST, asRange(source))) : sources;
}

function rawLines(sources: readonly string[]): TableLine[] {
  if (sources.some((source) => source.startsWith('{|'))) return wikiLines(sources);
  const each = (cut: (source: string) => string[]): TableLine[] =>
    sources.map((source, at) => ({ line: at + 1, cells: RULE.test(source) ? [] : cut(source) }));
  if (sources.some((source) => /^\s*\|.*\|/.test(source) || (RULE.test(source) && source.includes('|'))))
    return each(barCells);
  const separator = separatorOf(sources);
  if (separator === undefined)
    return each((source) => [
      /^"(?:[^"]|"")*"$/.test(source.trim()) ? cellsOf(source.trim(), '\t').join('') : source,
    ]);
  const lines = separatedLines(sources, separator).filter(({ cells }) => !RULE.test(cells.join('')));
  const width = lines.find(({ cells }) => cells.some(headingOf))?.cells.length ?? 0;
  return lines.map(({ line, cells }) => ({
    line,
    cells: separator === '\t' || cells.length <= width ? cells : rejoined(cells, separator),
  }));
}

/** An apostrophe or ="…" is how a spreadsheet is told that a range is no date. */
function tidyCell(cell: string): string {
  const trimmed = cell.replace(/\s/g, ' ').trim();
  return trimmed.replace(/^'(?=\d)|^="(.*)"$/, '$1');
}

/** The lines that hold anything, without the empty columns to their left. */
export function linesOf(text: string): TableLine[] {
  const sources = text
    .replace(/^\ufeff/, '')
    .replace(/[０-９（）]/g, (wide) => wide.normalize('NFKC'))
    .split(/\r*\n|\r/)
    .map((source) => (/^(?:"?sep=."?[,;\t]*|```\w*)$/i.test(source) ? '' : source));
  const lines = rawLines(withListsAsRanges(sources))
    .map(({ line, cells }) => ({ line, cells: cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some((cell) => /[^,;\s]/.test(cell)));
  const indents = lines.map(({ cells }) =>
    cells.filter(Boolean).length > 1 ? cells.findIndex(Boolean) : Infinity,
  );
  const indent = indents.reduce((least, each) => Math.min(least, each), Infinity);
  return lines.map(({ line, cells }) => ({
    line,
    cells: cells.slice(Math.min(indent, cells.findIndex(Boolean)), cells.findLastIndex(Boolean) + 1),
  }));
}
