/** Sums of money as books print them, such as "3d4 × 10 sp", "50gp" and "1,000 gold pieces". */
import { sum } from 'es-toolkit';
import { parseFormula, type Formula } from '../../dice/notation';
import { withRangeAsDice } from '../../dice/printed-range';
import type { Coins } from '../../rules/system/purse';
import { normalized } from '../../util/text';

const ABBREVIATIONS: Record<string, string> = {
  pp: 'platinum',
  gp: 'gold',
  ep: 'electrum',
  sp: 'silver',
  cp: 'copper',
};
/** A game that lacks one of these coins is paid its worth in those that it has. */
const IN_GOLD: Record<string, number> = { platinum: 10, electrum: 0.5 };

const NUMBER = String.raw`(?:\d{1,3}(?:[,'’ ]\d{3})+(?!\d)|\d+)`;
const TERM = String.raw`(?:\d*d(?:\d+|%|[fF](?![a-zA-Z]))(?:(?:k[hl]?|d[hl]?|r[or]?|(?:r[or]?)?(?:[<>]=?|=))\d+|k[hl]?|d[hl]|!o?)*|${NUMBER})`;
const SUM = String.raw`${TERM}(?: ?[+−–-] ?[−-]?${TERM})*`;
const TIMES = String.raw` ?[x×*/] ?${NUMBER}`;
/** A number or dice, perhaps multiplied. */
export const AMOUNT = String.raw`(?:\(${SUM}\)|${SUM})(?:${TIMES})?`;
/** A book may print the average in brackets after the dice. */
const COINS = new RegExp(String.raw`^(${AMOUNT})(?: \(${NUMBER}\))? ?(\p{L}[\p{L}. ]*?)(${TIMES})?\.?$`, 'u');

const plainly = (amount: string): string =>
  withRangeAsDice(amount)
    .toLowerCase()
    .replace(/[,'’ ]/g, '')
    .replace(/[x×]/g, '*');

export const readAmount = (amount: string): Formula => parseFormula(plainly(amount));

/** The game's coin for a word such as "gp" or "gold pieces", and how many of it make one. */
export function coinNamed(words: string, coins: Coins): { coin: string; each: number } | undefined {
  const word = normalized(words).replace(/\.|\s(?:in )?(?:coin|piece)s?\.?$|^pieces? of /g, '');
  const name = [word, word.replace(/s$/, '')]
    .map((each) => (Object.hasOwn(ABBREVIATIONS, each) ? ABBREVIATIONS[each] : each))
    .find((each = '') => Object.hasOwn(coins, each) || Object.hasOwn(IN_GOLD, each));
  if (name === undefined) return undefined;
  if (Object.hasOwn(coins, name)) return { coin: name, each: 1 };
  const worth = (IN_GOLD[name] ?? 0) * (coins.gold ?? NaN);
  const [coin, value] = Object.entries(coins).find(([, each]) => worth % each === 0) ?? [];
  return coin && value ? { coin, each: worth / value } : undefined;
}

export interface Sum {
  coin: string;
  /** In the notation of dice. */
  amount: string;
}

export function sumIn(text: string, coins: Coins): Sum | undefined {
  const [, given = '', words = '', times = ''] = COINS.exec(normalized(text)) ?? [];
  const named = coinNamed(words, coins);
  if (!named) return undefined;
  const [base = '', factor = '1'] = plainly(given + times).split('*');
  const product = Number(factor) * named.each;
  if (/^\d+$/.test(base)) return { coin: named.coin, amount: String(Number(base) * product) };
  // "2d6+3 × 10" multiplies the whole roll, as its author meant.
  const roll = /^[^(].*[+−-]/.test(base) ? `(${base})` : base;
  return { coin: named.coin, amount: product === 1 ? base : `${roll}*${product}` };
}

const UNITS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const NUMBER_WORDS = new Map([
  ['a', 1],
  ['an', 1],
  ...UNITS.split(' ').map((word, at) => [word, at + 1] as const),
  ...TENS.split(' ').map((word, at) => [word, at * 10 + 20] as const),
]);
const MULTIPLES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1000 };
const IN_WORDS = new RegExp(
  `^(?:(${TENS.replaceAll(' ', '|')})[- ])?(${[...NUMBER_WORDS.keys()].join('|')})(?: (dozen|hundred|thousand))? `,
  'i',
);

/** "Two copper pieces" becomes "2 copper pieces". */
export const withDigits = (text: string): string =>
  text.replace(IN_WORDS, (_, tens: string = '', units: string, multiple: string = '') => {
    const number = (NUMBER_WORDS.get(normalized(tens)) ?? 0) + (NUMBER_WORDS.get(normalized(units)) ?? 0);
    return `${number * (MULTIPLES[normalized(multiple)] ?? 1)} `;
  });

/** A price such as "50 gp" or "worth 3 gold and 5 silver each", in the smallest coin. */
export function worthIn(text: string, coins: Coins): number | undefined {
  const sums = normalized(text)
    .replace(/^(?:worth|valued? at|value:?) | (?:each|apiece|value)$/g, '')
    .split(/(?<=\p{L}),? (?:and )?(?=\d)/u)
    .map((part) => {
      // A spreadsheet gives twelve gold and five silver as 12.5.
      const [, whole, fraction = '', rest = ''] = /^(\d+)\.(\d\d?)( ?\p{L}.*)$/u.exec(part) ?? [];
      const { amount, coin = '' } = sumIn(whole ? whole + fraction + rest : part, coins) ?? {};
      return (Number(amount) * (coins[coin] ?? NaN)) / 10 ** fraction.length;
    });
  const worth = sum(sums);
  return Number.isSafeInteger(worth) ? worth : undefined;
}
