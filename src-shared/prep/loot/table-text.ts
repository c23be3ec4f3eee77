import { parseFormula, type Formula } from '../../dice/notation';
import { readText } from '../../play/fields';
import type { LootKind } from '../../play/loot/model';
import type { Coins } from '../../play/purse';
import { attempt, refuse } from '../../refusal';
import { folded, oneOf, sum, withCommas } from '../../text';
import { LONGEST_TITLE } from '../names';
import { PARCEL_SIZES, type ParcelSize } from './parcels';
import { refuseMisspeltCoin, refuseUnreadSum, refuseUnreadWeight } from './table-slips';
import { LONGEST_NOTE, readWorth } from './wording';

const MOST_ROWS = 500;
const HEAVIEST = 1_000_000;

/** One thing that a row gives, `count` times. */
export type Prize = { count: Formula } & (
  | { what: 'coins'; coin: string }
  | { what: 'table'; name: string }
  | { what: 'random'; kind: LootKind }
  | { what: 'parcel'; size: ParcelSize }
  | { what: 'item'; name: string; note: string; kind?: LootKind; worth?: number }
);

export interface Row {
  line: number;
  /** As it was typed, without its weight. */
  text: string;
  weight: number;
  prizes: Prize[];
  problem: string | null;
}

const KIND_WORDS = new Map<string, LootKind>([
  ['coins', 'currency'],
  ['precious', 'precious'],
  ['quest', 'quest'],
  ['equipment', 'equipment'],
  ['material', 'material'],
]);

const WEIGHT = /^(\d+)\s*[:\t]\s*/;
const RANGE = /^\d+[-–]\d+[:.\s]/;
const FACES = /^(\d+)(?:[-–](\d+))?[:.\s]\s*/;
const COUNT = /^((?:\d*d[\d%]|\d)[\dd%khlo!+−-]*)(?:\s*[x×])?\s+(?=\S)/i;
const BRACKETED = /\(([^()]*)\)$/;

function randomPrize(words: string, count: Formula): Prize {
  const kind = KIND_WORDS.get(words.replace(/ items?$/, ''));
  if (kind) return { what: 'random', kind, count };
  const size = PARCEL_SIZES.find((each) => each === (words.replace(/ ?parcels?$/, '') || 'medium'));
  return size
    ? { what: 'parcel', size, count }
    : refuse(`After “random”, write ${oneOf([...KIND_WORDS.keys(), 'a size such as “small parcel”'])}.`);
}

/** Brackets that hold neither a kind nor a sum are part of the name. */
function itemPrize(text: string, note: string, count: Formula, coins: Coins): Prize {
  const words =
    BRACKETED.exec(text)?.[1]
      ?.split(/,(?!\d{3})/)
      .map(folded) ?? [];
  const kind = words.map((word) => KIND_WORDS.get(word)).find((each) => each && each !== 'currency');
  const price = words.find(
    (word) => /^\d/.test(word) && Object.keys(coins).some((coin) => word.endsWith(coin)),
  );
  for (const word of words) if (word !== price) refuseUnreadSum(word, coins);
  return {
    what: 'item',
    count,
    name: readText('A name', kind || price ? text.replace(BRACKETED, '') : text, LONGEST_TITLE),
    note: note && readText('A note', note, LONGEST_NOTE),
    kind,
    worth: price === undefined ? undefined : readWorth(coins, price),
  };
}

function readPrize(text: string, note: string, coins: Coins): Prize[] {
  const [counted = '', dice = '1'] = COUNT.exec(text) ?? [];
  const [count, thing] = [parseFormula(dice), text.slice(counted.length)];
  const [first, ...rest] = folded(thing).split(' ');
  if (folded(thing) === 'nothing') return [];
  if (Object.hasOwn(coins, folded(thing))) return [{ what: 'coins', coin: folded(thing), count }];
  if (counted) refuseMisspeltCoin(thing, coins, ` If it is a thing, write “${thing} (precious)”.`);
  refuseUnreadSum(thing, coins);
  if (first === 'table' && rest.length > 0)
    return [{ what: 'table', name: thing.slice(first.length).trim(), count }];
  return [first === 'random' ? randomPrize(rest.join(' '), count) : itemPrize(thing, note, count, coins)];
}

/** A d100 writes its last face as 00. */
const faceOf = (digits: string): number => (digits === '00' ? 100 : Number(digits));

function readRow(source: string, line: number, isRanged: boolean, coins: Coins): Row {
  const [lead = '', from = '1', to = from] = (isRanged ? FACES : WEIGHT).exec(source) ?? [];
  const weight = isRanged ? faceOf(to) - faceOf(from) + 1 : Number(from);
  const text = source.slice(lead.length);
  const read = attempt(() => {
    if (lead === '') refuseUnreadWeight(text);
    if (isRanged && weight < 1) refuse('A range goes from its lower face to its higher.');
    if (!(weight >= 1 && weight <= HEAVIEST)) refuse(`A weight is from 1 to ${withCommas(HEAVIEST)}.`);
    const [given = '', ...note] = text.split('|');
    const parts = given
      .split(';')
      .map((part) => part.trim())
      .filter(Boolean);
    if (parts.length === 0) refuse('Say what this row gives, or write “nothing”.');
    return parts.flatMap((part, at) =>
      readPrize(part, at === parts.length - 1 ? note.join('|').trim() : '', coins),
    );
  });
  return read.kind === 'value'
    ? { line, text, weight, prizes: read.value, problem: null }
    : { line, text, weight: 0, prizes: [], problem: read.reason };
}

/** Where any row starts with a range, as in a table from a book, every leading number is a face and not a weight. */
export function readRows(text: string, coins: Coins): Row[] {
  const lines = text
    .split('\n')
    .map((source, at) => ({ source: source.trim(), line: at + 1 }))
    .filter(({ source }) => source !== '' && !source.startsWith('#'));
  if (lines.length > MOST_ROWS)
    refuse(`A table has at most ${MOST_ROWS} rows, and this has ${withCommas(lines.length)}.`);
  const isRanged = lines.some(({ source }) => RANGE.test(source));
  return lines.map(({ source, line }) => readRow(source, line, isRanged, coins));
}

export const weightOf = (rows: readonly Row[]): number => sum(rows.map(({ weight }) => weight));
