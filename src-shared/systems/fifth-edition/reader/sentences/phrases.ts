/** The small phrases that many rules share. */

import { CONDITIONS, CREATURE_TYPES, DAMAGE_TYPES, SIZES } from '../../words/kinds';
import { SCORES } from '../../words/scores';

export const SCORE = `(${SCORES.join('|')})`;
export const SIZE = `(${SIZES.join('|')})`;
export const CONDITION = `(${CONDITIONS.join('|')})`;
export const DAMAGE_TYPE = `(${DAMAGE_TYPES.join('|')})`;

/** The types of creature, and the tags that rules most often name. */
export const KIND = `(${CREATURE_TYPES.join('|')}|elf|dwarf|gnome|orc|goblinoid|demon|devil|shapechanger)`;

export const DICE = '(\\d{1,3}d\\d{1,3}([+-]\\d{1,3}(d\\d{1,3})?){0,3})';
export const AMOUNT = `(${DICE}|\\d{1,4})`;

/** Whoever an effect has just been said to fall on. */
export const TARGET = `((the|that|a|each|an) ((${CONDITION}|affected|cursed|weakened|slowed|target|targeted) )?(target|creature)|the attacker|(the |its )?(target|victim)|creature)`;
export const IT = `(${TARGET}|it)`;
export const ITS = '(its|their|(the |that )?(targets|creatures))';
export const YOU = '(you|it|itself)';
export const SEEN = '((that )?(you|it|they) (can (see|sense)|sees))';

/** The other way to end a sleep that damage ends, which the Wake action plays. */
export const OR_WOKEN = `or (if |until |when )?(someone( else)?|(a|another) creature( within 5 feet of it)?) (takes|uses) (an|its) action to (wake ${IT}( up)?|(shake|slap)( or slap)? (${IT}|the sleeper) awake)`;

/** Something conjured for one use, such as a chain, is gone again. */
export const THING_GOES = 'the (?!target|creature|victim|attacker)[a-z]+ (disappears|vanishes)';

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const TIMES: Readonly<Record<string, number>> = { a: 1, an: 1, once: 1, twice: 2, thrice: 3 };

export const COUNT = `(${NUMBERS.join('|')}|an?|\\d{1,2})`;

/** The number that a word such as "two", "twice" or "2" stands for. */
export const countOf = (word: string): number => TIMES[word] ?? (NUMBERS.indexOf(word) + 1 || Number(word));

/** The words of a captured list that fit a phrase, such as the conditions in "blinded and deafened". */
export const wordsIn = (list: string, phrase: string): string[] =>
  list.match(new RegExp(`\\b${phrase}(?=s?\\b)`, 'g')) ?? [];

/** A list of a phrase, with or without "and" and "or". */
export const several = (phrase: string, joint: string = 'and|or'): string =>
  `${phrase}( ((${joint}) )?${phrase}){0,13}`;
