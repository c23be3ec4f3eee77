/**
 * Splits text into sentences, and gives each in the one plain wording that the grammar reads: lower case, no punctuation,
 * dice without their average, and one word for each thing that books spell in several ways. Whoever acts is "you".
 */

import { ABILITY_NAMES, SCORES } from '../../words/scores';

export interface Sentence {
  printed: string;
  plain: string;
}

/** No rule is longer. The limit keeps the work on any text in proportion to its length. */
const LONGEST_SENTENCE = 900;

type Rewrite = readonly [RegExp, string];

const MARKS: readonly Rewrite[] = [
  // Some tools leave a link in their text, as the term, its book and the words to show.
  [/\b[a-z]+(?: \[[a-z ]{1,30}\])?\|[a-z]{2,6}\|/g, ''],
  [/[’‘′`]/g, "'"],
  [/n'st\b/g, "n't"],
  [/\bhitom(?=[a-z])/g, 'hit or miss '],
  [/—|--/g, ' '],
  [/[–−‑‐]/g, '-'],
  [/[*_"“”•\u00ad]/g, ''],
  [/\b(\d) (\d-f(?:oo)?t)/g, '$1$2'],
  [/\bdc ?[li](?=\d)/g, 'dc 1'],
  [/\bdc:? ?(?=\d)/g, 'dc '],
  [/(\d) d(?=\d)/g, '$1d'],
  [/(\dd\d+) ?([+-]) ?(?=\d|pb\b)/g, '$1$2'],
  // These sums have an average that `AVERAGED` does not find: after them, before two kinds of dice, or in an open bracket.
  [/(\dd\d+(?:[+-]\d+)?) \(\d{1,3}\)/g, '$1'],
  [/\b\d{1,4} ?\((?=\d{1,3}d\d)/g, ''],
  [/(\d) ?-? ?(?:ft\b ?\.?|feet\b|foot\b|'(?!s))/g, '$1 feet '],
  [/ feet +\/ ?(?=\d)/g, '/'],
  [/(\d) ?\/ ?(?=\d)/g, '$1/'],
  [/\b(attack|roll) ?: ?([+-]) ?(?=\d)/g, '$1 $2'],
  [/ \+ /g, ' plus '],
  [/\bit's\b/g, 'it is'],
  [/\b(?:(first) )?failure ?:|^first failure\b/g, 'on a failure '],
  [/\bon a failure +or success ?:|\bfailure or success ?:/g, 'either way '],
  [/\bsuccess ?:/g, 'on a success '],
  [/(?<=[a-z)] ?)-(?!\d)|(?<=[a-z])-|(?<=\d)-(?=[a-z])/g, ' '],
  [/[,;:()[\].!]/g, ' '],
  [/'/g, ''],
  [/\s+/g, ' '],
];

const WORDS: readonly Rewrite[] = [
  [/\bsaving throw/g, 'save'],
  [/\bhit points?\b/g, 'hp'],
  [/\btemp hp\b/g, 'temporary hp'],
  [/\bhp max\b/g, 'hp maximum'],
  [/\barmou?r class\b/g, 'ac'],
  [/\bcan ?not\b/g, 'cant'],
  [/\bwith o\b/g, 'without'],
  [/\b(is|does|are) not\b/g, '$1nt'],
  [/\bdmg\b/g, 'damage'],
  [/\blighting(?= damage)/g, 'lightning'],
  [/\bbludgeon(?:ig|ning)?(?= damage)/g, 'bludgeoning'],
  [/\bpeircing\b/g, 'piercing'],
  [/\bvs\b/g, 'against'],
  [/\bmins?\b/g, 'minute'],
  [/\bhrs?\b/g, 'hour'],
  [/\bparalysed\b/g, 'paralyzed'],
  [/\bcentred\b/g, 'centered'],
  [/\btowards\b/g, 'toward'],
  [/\bre save\b/g, 'repeat the save'],
  [/\b(?:she|he|him)\b|\bher(?= (?:and|or|that|must|with|takes?|makes?|is|can|to|in)\b| ?$)/g, 'it'],
  [/\b(?:his|her)\b/g, 'its'],
  [/\b(?:him|her)self\b/g, 'itself'],
  [
    /\b(?:magically|also|then|immediately|instantly|additionally|in addition(?! to)|currently|psionically|telekinetically) /g,
    '',
  ],
  [/\bon a (?:failed save|fail)\b/g, 'on a failure'],
  [/\bon a successful (?:save|one)\b/g, 'on a success'],
  [/\bhalf as much damage\b|\b(?:only )?half (?:of )?(?:the |that |this )?damage\b/g, 'half damage'],
  [/\b(at|until) (start|end) of\b/g, '$1 the $2 of'],
  [/\bthe beginning of\b/g, 'the start of'],
  [/\b(\d+)\+ /g, '$1 or more '],
  ...SCORES.map((score): Rewrite => [new RegExp(`\\b${ABILITY_NAMES[score].toLowerCase()}\\b`, 'g'), score]),
];

const rewritten = (text: string, rewrites: readonly Rewrite[]): string =>
  rewrites.reduce((all, [pattern, by]) => all.replace(pattern, by), text);

/** Dice after their average. Scanned books have "l", "O" and "S" for 1, 0 and 5. */
const AVERAGED = /\b(\d{1,4}) ?\( ?([\dlios]{1,3}) ?d ?([\dlio]{1,3})(?: ?([+–−-]) ?([\dlio]{1,3}))? ?\)/g;

const digits = (scanned: string): number =>
  Number(scanned.replace(/[li]/g, '1').replaceAll('o', '0').replaceAll('s', '5'));

function diceIn([, , count = '', sides = '', sign, flat = '0']: readonly (string | undefined)[]): {
  formula: string;
  average: number;
} {
  const added = digits(flat) * (sign === '+' ? 1 : -1);
  return {
    formula: `${digits(count)}d${digits(sides)}${added > 0 ? '+' : ''}${added || ''}`,
    average: Math.floor((digits(count) * (digits(sides) + 1)) / 2) + added,
  };
}

/** Says where a printed average does not agree with its dice. The dice are what is played. */
export const doubtsIn = (text: string): string[] =>
  [...text.toLowerCase().matchAll(AVERAGED)].flatMap((found) => {
    const { formula, average } = diceIn(found);
    return Math.max(1, average) === Math.max(1, Number(found[1]))
      ? []
      : `${formula} averages ${average}, not ${found[1]}. The dice are kept.`;
  });

/** `self` matches the plain words for whoever acts, such as "the dragon", and captures a possessive "s" after them. */
export function plainOf(printed: string, self?: RegExp): string {
  const diced = printed
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(AVERAGED, (...found: string[]) => ` ${diceIn(found).formula} `);
  const marked = rewritten(diced.trim(), MARKS);
  const named = self ? marked.replace(self, (_, owns) => (owns ? 'your' : 'you')) : marked;
  return rewritten(named, WORDS).trim();
}

/** A full stop ends a sentence, unless it only shortens "feet" or the like. */
const BREAK = /(?<=[.!])(?<!\bvs\.) (?=[A-Z*])|(?<=[a-z)]\.)(?=[A-Z][a-z])/;

export const sentencesOf = (text: string, self?: RegExp): Sentence[] =>
  text
    .split('\n')
    .flatMap((line) => line.replace(/\s+/g, ' ').trim().split(BREAK))
    .filter(Boolean)
    .map((printed) => ({
      printed,
      plain: printed.length > LONGEST_SENTENCE ? 'too long to be 1 rule' : plainOf(printed, self),
    }))
    .filter(({ plain }) => plain);
