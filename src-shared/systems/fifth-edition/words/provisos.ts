/** The provisos that a part can have. They are about the target, unless they say "you". */

import { uniq } from 'es-toolkit';
import type { Activity } from '../../../model/activity';
import { partsOf } from '../../../rules/repertoire';
import { onceFor } from '../../../util/memo';
import { CONDITIONS, CREATURE_TYPES, SIZES } from './kinds';

export const PROVISOS: readonly string[] = [
  ...SIZES.slice(0, -1).map((size) => `if ${size} or smaller`),
  // The DM says so with an option of the attack. Without it, a versatile weapon is held in one hand.
  'if two-handed',
  'unless two-handed',
  'if in melee',
  'if at range',
  'if you are bloodied',
  'unless you are bloodied',
  'unless bloodied',
  // It lacks any hit points.
  'if wounded',
  'unless wounded',
  'if with advantage',
  'if grappled by you',
  // Its user grapples that many others.
  'unless you hold 2',
  'if failed by 5',
  'unless failed by 5',
  'if you charged 20 feet',
  'if at most 100 hp',
  'if fighting you',
  'unless yourself',
  // The DM is asked these where a stat block leaves them in doubt.
  ...['inorganic', 'extraplanar', 'ironclad'].flatMap((nature) => [`if ${nature}`, `unless ${nature}`]),
  ...CONDITIONS.flatMap((name) => [`if ${name}`, `unless ${name}`]),
  ...CREATURE_TYPES.flatMap((type) => [`if ${type}`, `unless ${type}`]),
];

/**
 * The forms with a blank. A bare word is a condition, or a word of the creature's type such as "undead", "elf" or "demon", and
 * several are parted by " or ".
 */
export const PROVISO_PATTERN = [
  'if you charged \\d{1,3} feet',
  // The user chooses one of the words that an activity's parts have here. Without a choice, it is the first.
  'if chosen [a-z]+',
  '(?:if|unless) you hold \\d{1,2}',
  '(?:if|unless) int at most \\d{1,2}',
  '(?:if|unless) immune to [a-z]+',
  'unless (?:at range|with advantage)',
  '(?:if|unless) [a-z]+ by you',
  '(?:if|unless) at most \\d{1,4} hp',
  '(?:if|unless) failed by \\d{1,2}',
  `unless (?:${SIZES.join('|')}) or smaller`,
  '(?:if|unless) you are [a-z]+',
  '(?:if|unless) [a-z]+(?: or [a-z]+)*',
].join('|');

/** The words among which its user chooses, which its parts name as "if chosen blinded". */
export const choicesIn = onceFor((activity: Activity): string[] =>
  uniq(partsOf(activity).flatMap(({ only = '' }) => /\bif chosen ([a-z]+)/.exec(only)?.[1] ?? [])),
);
