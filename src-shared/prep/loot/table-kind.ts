/** Says whether a table gives loot or text, and reads it as what it is. */

import type { Coins } from '../../rules/system/purse';
import { memoize } from '../../util/memo';
import { attempt } from '../../util/refusal';
import { readTable, readTextTable, type ReadTable, type TableRow } from './table-text';

export type TableKind = 'loot' | 'text';

interface Written {
  name: string;
  text: string;
  kind?: TableKind | 'guess' | undefined;
}

const LOOT_NAME =
  /\b(?:loot|treasures?|trinkets?|pockets?|finds?|hoards?|gems?|coins?|items?|rewards?|spoils|valuables)\b/i;
const TEXT_NAME =
  /\b(?:rumou?rs?|gossip|weather|names?|encounters?|wandering|monsters?|events?|hooks?|quirks?|omens?|complications?)\b/i;
const SENTENCE = /^(?:\S+ ){4,}\S*[.!?…]["”’]?$/;

/** Money, a worth, a kind or a random find. A sum that could not be read counts too. */
const looksLikeLoot = ({ prizes, problem }: TableRow): boolean =>
  /coin|amount/.test(problem ?? '') ||
  prizes.some(
    (prize) => prize.what !== 'item' || prize.kind || prize.worth !== undefined || prize.rolledWorth,
  );

/** `unsure` is the answer for a bare list, which could be of names as well as of things. */
export function guessKind({ name, text }: Written, coins: Coins, unsure: TableKind): TableKind {
  if (LOOT_NAME.test(name) !== TEXT_NAME.test(name)) return LOOT_NAME.test(name) ? 'loot' : 'text';
  const read = attempt(() => readTable(text, coins).rows);
  // Only a table of text may be too long to read as loot.
  if (read.kind !== 'value') return /\p{L}[.!?]$/mu.test(text) ? 'text' : unsure;
  const rows = read.value;
  const loot = rows.filter(looksLikeLoot).length;
  const prose = rows.filter(
    (row) => !looksLikeLoot(row) && SENTENCE.test(row.text.split('|')[0] ?? ''),
  ).length;
  if (prose > loot && prose * 2 >= rows.length) return 'text';
  if (loot > 0) return 'loot';
  return text.includes('[[') && !text.includes('{|') ? 'text' : unsure;
}

const guessed = memoize(
  (table: Written, coins: Coins) => guessKind(table, coins, 'text'),
  (coins) => JSON.stringify(coins),
);

/** A table that does not say is loot, as all once were. */
export const kindOf = (table: Written, coins: Coins): TableKind =>
  table.kind === 'guess' ? guessed(table, coins) : (table.kind ?? 'loot');

export const readRows = memoize(
  (table: Written, coins: Coins): ReadTable =>
    kindOf(table, coins) === 'text' ? readTextTable(table.text) : readTable(table.text, coins),
  (coins) => JSON.stringify(coins),
);
