/** Reads the words of a row into what is rolled and what stays as it is written. */

import { formulaText, parseFormula } from '../../dice/notation';
import type { RowPart } from '../../model/roll-table';
import { attempt } from '../../util/refusal';
import { allOf } from '../../util/text';
import { labelOf, linksIn, splitKind } from '../../markdown/wiki-links';

/** Gives the id of the table with a name. */
export type TableFinder = (name: string) => string | undefined;

const TERM = String.raw`\d{0,3}d(?:\d{1,7}|%)(?:[kd][hl]\d{1,3})?`;
const ADDED = String.raw`(?:[+\-−]| [+−] )(?:${TERM}|\d{1,6}(?!\d))`;
const TIMES = String.raw` ?[x×*] ?(?:\d{1,3}(?:,\d{3})+|\d{1,6})`;
const DICE = new RegExp(
  String.raw`(?<![\p{L}\p{N}#/_])(${TERM}(?:${ADDED}){0,8})(${TIMES})?(?![\p{L}\p{N}])`,
  'giu',
);
/** Comments, secrets, links, `dice that stay`, and {dice that are rolled}. */
const MARKED = /%%.*?(?:%%|$)|>? ?\[!secret\].*|!?\[\[[^[\]\n]*\]\]|`[^`]+`|\{[^{}]{1,60}\}/gi;

/** Dice of damage or healing, and those that someone is told to roll, are for later. */
const ROLLED_LATER =
  /\b(?:roll(?:s|ing)?|takes?|taking|deals?|dealing|suffers?|heals?|regains?|an?|each|per|damage:?|dmg:?|hp:?) $|\d \($/i;
const HARM =
  /^\)? (?:(?:points? of )?(?:\p{L}+ ){0,2}(?:damage|dmg)|(?:temporary )?(?:hp|hit points?)|healing)\b/iu;
/** "It takes 1d4 hours" is no damage. */
const TIME = /^ (?:rounds?|turns?|minutes?|hours?|days?|weeks?|months?|years?)\b/i;
const NEARBY = 40;

function formulaIn(sum: string, times: string = ''): string | undefined {
  const added = sum.toLowerCase().replaceAll('−', '-').replaceAll('×', '*');
  const factor = times.replace(/\D/g, '');
  const formula = attempt(() => parseFormula(factor ? `(${added})*${factor}` : added));
  return formula.kind === 'value' && formula.value.dice.length > 0 ? formulaText(formula.value) : undefined;
}

function plainParts(text: string): RowPart[] {
  const parts: RowPart[] = [];
  let from = 0;
  for (const { 0: whole, 1: sum = '', 2: times, index } of text.matchAll(DICE)) {
    const end = index + whole.length;
    const after = text.slice(end, end + NEARBY);
    const isForLater = ROLLED_LATER.test(text.slice(Math.max(0, index - NEARBY), index)) || HARM.test(after);
    const dice = (!isForLater || TIME.test(after)) && formulaIn(sum, times);
    if (!dice) continue;
    parts.push(text.slice(from, index), { dice });
    from = end;
  }
  return [...parts, text.slice(from)];
}

/** A link with a label of its own only points to a table, and does not roll it. */
function markedPart(text: string, findTable: TableFinder): RowPart {
  if (text.startsWith('`')) return formulaIn(text.slice(1, -1)) ? text.slice(1, -1) : text;
  if (text.startsWith('{')) {
    const dice = formulaIn(text.slice(1, -1));
    return dice ? { dice } : text;
  }
  if (!/^!?\[\[/.test(text)) return { text, forPlayers: '' };
  const [link] = linksIn(text);
  if (!link) return text;
  const { kind = 'table', rest } = splitKind(link.name);
  const table = link.label === '' && kind === 'table' ? findTable(rest) : undefined;
  return table ? { table } : { text, forPlayers: link.isEmbedded ? '' : labelOf({ ...link, heading: '' }) };
}

export function rowParts(text: string, findTable: TableFinder): RowPart[] {
  const parts: RowPart[] = [];
  let from = 0;
  for (const { 0: marked, index } of text.matchAll(MARKED)) {
    parts.push(...plainParts(text.slice(from, index)), markedPart(marked, findTable));
    from = index + marked.length;
  }
  return [...parts, ...plainParts(text.slice(from))].filter((part) => part !== '');
}

/** Says what a row rolls, such as "Rolls 2d4 and the table Weather". It is empty for a row that rolls nothing. */
export function partsText(
  parts: readonly RowPart[],
  tables: readonly { id: string; name: string }[],
): string {
  const rolled = parts.flatMap((part) => {
    if (typeof part === 'string' || 'text' in part) return [];
    return 'dice' in part ? part.dice : `the table ${tables.find(({ id }) => id === part.table)?.name}`;
  });
  return rolled.length > 0 ? `Rolls ${allOf(rolled)}` : '';
}
