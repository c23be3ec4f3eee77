/** Finds the words by which a stat block calls its own creature, such as "the dragon", "the fiend" or "Strahd". */

import { uniq } from 'es-toolkit';
import type { PrintedBlock } from '../printed';
import { plainOf } from '../sentences/plain';

/** Only the block's own creature is the subject of these. */
const DEEDS = [
  '(?:makes|can make) (?:one|two|three|four|five|six|an?) (?:[a-z]+ ){0,3}attack',
  'attacks (?:once|twice|three)',
  'can see within',
  'can innately',
  'casts',
  'exhales',
  'moves at least',
  'has advantage on an attack roll',
  'targets (?:one|a|up to)',
  'can take \\d legendary',
  'is an? \\d+[a-z]{2} level',
  '(?:innate )?spellcasting ability',
  'weapon attacks are',
  'adds \\d to its ac',
  'has advantage on saves against spells',
  'fails a save it can choose',
];
const DOER = new RegExp(`\\bthe ((?:(?!the |and |that |it |of )[a-z]+ ){1,3}?)(?:${DEEDS.join('|')})`, 'g');
const SOMEONE_ELSE = /\b(?:target|creature|attacker|caster|ally|spell|wearer|rider|following|same)s?\b/;

const MOST_NAMES = 40;
const MOST_READ = 20_000;

export function selfIn({ name, entries }: PrintedBlock): RegExp {
  const text = plainOf(
    entries
      .map((entry) => entry.text)
      .join(' ')
      .slice(0, MOST_READ),
  );
  const [title = '', ...others] = name
    .slice(0, 200)
    .split(/[,(/]/)
    .map((piece) => plainOf(piece));
  const endings = [title, ...others].flatMap((piece) =>
    piece.split(' ').map((_, place, words) => words.slice(place).join(' ')),
  );
  const [first = ''] = title.split(' ');
  const doers = [...text.matchAll(DOER)].map(([, words = '']) => words.trim().replace(/(?<!s)s$/, ''));
  const isFirstUsed = / (?:of|the) /.test(title) || !text.includes(`the ${title.split(' ').at(-1)}`);
  const safe = (names: string[]): string =>
    uniq(names.filter((each) => /^[\p{L}\d ]+$/u.test(each) && !SOMEONE_ELSE.test(each)))
      .slice(0, MOST_NAMES)
      .toSorted((a, b) => b.length - a.length)
      .join('|') || '(?!)';
  // A proper name stands with no article.
  const proper = [title, first].filter(
    (each) =>
      !text.includes(`the ${each}`) &&
      ['makes', 'can', 'uses', 'casts', 'has'].some((verb) => text.includes(`${each} ${verb} `)),
  );
  const common = [...doers, ...endings, ...(isFirstUsed ? [first] : []), 'monster'];
  return new RegExp(`(?<![^ ])(?:(?:the|this) (?:${safe(common)})|${safe(proper)})(s)?(?![^ ])`, 'gu');
}
