/** A note's stock is its field `stock`, with one line for each ware, such as "Rope: 1 gp × 5". */

import { dequal } from 'dequal';
import { readPrice } from '../features/inventory/prices';
import { LONGEST_WARE } from '../features/shops/buying';
import { readNumber, readText } from '../forms/fields';
import { withLabels } from '../markdown/wiki-links';
import type { RuleSystem } from '../rules/system/system';
import { reasonAgainst, refuse } from '../util/refusal';
import { noteIndex } from './note-index';
import type { Note } from './notes';

export const STOCK = 'stock';
const MOST_IN_STOCK = 999_999;

/** Each part is as it was typed, and the price and the count may be empty. */
export interface StockLine {
  name: string;
  price: string;
  count: string;
}

const COUNT_AFTER = /(?: ?×| x) ?(\d{1,6})$/i;
const COUNT_BEFORE = /^(\d{1,6}) ?[×x] /i;
const PRICE_AFTER = /^(.+?)(?::| [-–—]) (\d.*|free)$/i;
/** A name may end so too, as "Rope (50 feet)" does, so these hold a price only if they can be read as one. */
const ASIDE = /^(.+?)(?:, (\d.*\p{L}\.?)| \((\d.*\p{L}\.?)\))$/u;

function lineOf(system: RuleSystem, typed: string): StockLine {
  let count = '';
  const withoutCount = (text: string): string =>
    text.replace(COUNT_AFTER.test(text) ? COUNT_AFTER : COUNT_BEFORE, (_, number: string) => {
      count = number;
      return '';
    });
  const rest = withoutCount(typed);
  const [, named, listed, bracketed] = PRICE_AFTER.exec(rest) ?? ASIDE.exec(rest) ?? [];
  const price = listed ?? bracketed ?? '';
  const isPriced = named && (PRICE_AFTER.test(rest) || !reasonAgainst(() => readPrice(system, price)));
  const name = isPriced ? named : rest;
  return { name: (count ? name : withoutCount(name)).trim(), price: isPriced ? price : '', count };
}

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const ENTRY = new RegExp(`(?:${QUOTED.source}|[^",[\\]{}])+`, 'g');

/** A list or a map in a file's front matter is kept as one line of YAML, such as [Ale, {Rope: 1 gp}]. */
const linesIn = (text: string): string[] =>
  /^(?:\[(?!\[)|\{).*[\]}]$/.test(text)
    ? (text.match(ENTRY) ?? []).map((entry) =>
        entry.replace(QUOTED, (quoted) => quoted.slice(1, -1).replace(/\\(["\\])/g, '$1')),
      )
    : text.split('\n');

/** A line may begin as an item of a Markdown list does. */
export const readStock = (system: RuleSystem, text: string): StockLine[] =>
  linesIn(text.trim())
    .map((line) => line.trim().replace(/^[-*] +/, ''))
    .filter(Boolean)
    .map((line) => lineOf(system, line));

export const stockText = (lines: readonly StockLine[]): string =>
  lines
    .map(({ name, price, count }) => `${name}${price && `: ${price}`}${count && ` × ${count}`}`)
    .join('\n');

/** Refuses a line that would not read back as it is. */
export function checkedLine(system: RuleSystem, typed: StockLine): StockLine {
  const line = {
    name: readText('The ware', typed.name, LONGEST_WARE),
    price: typed.price.trim(),
    count: typed.count.trim() && String(readNumber('In stock', typed.count, 0, MOST_IN_STOCK)),
  };
  if (line.price) readPrice(system, line.price);
  if (!dequal(readStock(system, stockText([line])), [line]))
    refuse('Give the name, the price and the count each in its own box.');
  return line;
}

/** The name without any link or remark for the DM, since it goes into a hero's pack. */
export const wareName = ({ name }: StockLine): string =>
  withLabels(name.replace(/%%.*?(%%|$)/g, ''))
    .trim()
    .slice(0, LONGEST_WARE);

export const hasStock = ({ fields }: Note): boolean => Boolean(fields?.[STOCK]?.trim());

export const stockedNotes = noteIndex((note) => (hasStock(note) ? [STOCK] : []));
