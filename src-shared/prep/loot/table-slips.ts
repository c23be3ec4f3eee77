import { distance } from 'fastest-levenshtein';
import type { Coins } from '../../rules/system/purse';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { coinNamed } from '../../features/inventory/printed-coins';

const NUMBER_WORD =
  /^(?:an?|and|half|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|thousand)$/;
const NUMERAL = /^[-−–+.]?\d/;

const lettersOf = (word: string): string => [...word].sort().join('');

/** Stricter than a command's suggestions, since "2 Bolt" and "1 Goat" are things that a table may give. */
const isSlipFor = (typed: string, coin: string): boolean =>
  distance(typed, coin) <= 1 || lettersOf(typed) === lettersOf(coin) || typed === `${coin.charAt(0)}p`;

export function refuseMisspeltCoin(text: string, coins: Coins, advice: string = ''): void {
  const meant = Object.keys(coins).find((coin) => isSlipFor(normalized(text), coin));
  if (meant) refuse(`“${text}” is not a coin. Did you mean ${meant}?${advice}`);
}

/** Refuses words that look like a sum of money but were not read as one. "White gold" and "50 feet" pass. */
export function refuseUnreadSum(text: string, coins: Coins): void {
  const words = normalized(text).split(' ');
  const at = words.findIndex(
    (word) => !NUMERAL.test(word) && !word.split('-').every((part) => NUMBER_WORD.test(part)),
  );
  if (at < 1) return;
  const amount = words.slice(0, at).join(' ');
  const coin = words.slice(at).join(' ');
  if (coinNamed(coin, coins))
    refuse(`“${amount}” cannot be read as a number of coins. Write plain digits, as in “5 ${coin}”.`);
  if (NUMERAL.test(amount)) refuseMisspeltCoin(coin, coins);
}
