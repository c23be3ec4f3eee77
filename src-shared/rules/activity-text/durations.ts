/** How long a part lasts, to and from the words in which it is typed. */

import { readNumber } from '../../forms/fields';
import type { Lasts } from '../../model/duration';
import { readTime, timeText } from '../../model/time';
import { refuse } from '../../util/refusal';
import { counted, normalized } from '../../util/text';
import { MOST_TURNS } from '../durations';

const count = (digits: string): number => readNumber('The number of rounds', digits, 1, MOST_TURNS);

function turnOf(edge: string, whose: string, nth: string = '1'): Lasts {
  const turns = count(nth);
  return {
    kind: 'turn',
    edge: edge === 'start' ? 'start' : 'end',
    whose: whose === 'your' ? 'your' : 'its',
    ...(turns > 1 && { count: turns }),
  };
}

const FORMS: [string, (...groups: string[]) => Lasts][] = [
  ['for (\\d+) rounds?', (rounds) => ({ kind: 'rounds', count: count(rounds) })],
  ['until (?:the )?(start|end) of (?:the )?(your|its) next turn', turnOf],
  ['until (?:the )?(start|end) of (your|its) (\\d+)(?:st|nd|rd|th) turn from now', turnOf],
  ['until (?:the )?(?:start|end) of (?:the )?your turn', () => ({ kind: 'this-turn' })],
  ['until (?:the )?(?:start|end) of (?:the )?(?:fight|encounter)', () => ({ kind: 'fight' })],
  ['until (?:a|the next|its next) rest', () => ({ kind: 'rest' })],
  ['(?:for good|until removed)', () => ({ kind: 'lasting' })],
  [
    'for ((?:(?:\\d+|an?) (?:second|round|minute|min|hour|day|week)s? ?(?:and )?)+)',
    (time) => ({ kind: 'time', seconds: readTime(time) }),
  ],
];

const READERS = FORMS.map(([form, read]) => ({ pattern: new RegExp(`(?:^| )${form}$`), read }));

/** Takes a duration off the end of a phrase, if it has one. */
export function splitLasts(phrase: string): { rest: string; lasts?: Lasts } {
  for (const { pattern, read } of READERS) {
    const found = pattern.exec(phrase);
    if (found) return { rest: phrase.slice(0, found.index), lasts: read(...found.slice(1)) };
  }
  return { rest: phrase };
}

export function readLasts(text: string): Lasts {
  const { rest, lasts } = splitLasts(normalized(text));
  return lasts && rest === ''
    ? lasts
    : refuse(`“${text}” is not a duration such as “for 3 rounds” or “until the end of your next turn”.`);
}

const ORDINALS = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

const FIXED = {
  lasting: 'until removed',
  fight: 'until the end of the fight',
  rest: 'until a rest',
  'this-turn': 'until the end of your turn',
};

export function lastsText(lasts: Lasts): string {
  if (lasts.kind === 'rounds') return `for ${counted(lasts.count, 'round')}`;
  if (lasts.kind === 'time') {
    // The clock's own wording keeps two units, which may not be the whole of it.
    const short = timeText(lasts.seconds);
    const isExact = readTime(short) === lasts.seconds && !/^\d+ rounds?$/.test(short);
    return `for ${isExact ? short : counted(lasts.seconds, 'second')}`;
  }
  if (lasts.kind !== 'turn') return FIXED[lasts.kind];
  const { edge, whose, count: nth } = lasts;
  const turn = nth ? `${nth}${SUFFIXES[ORDINALS.select(nth)] ?? 'th'} turn from now` : 'next turn';
  return `until the ${edge} of ${whose} ${turn}`;
}
