/** Tells the name that starts an entry from the start of any other sentence. */

import { inTitleCase } from '../draft/plain';
import { isHeadline, isTitle, unwrapped, type Line } from './lines';

/** These stand before a colon inside an entry. */
const INNER_LABEL =
  /^(?:hit|miss|hit or miss|(?:\w+ )?failures?(?: or success| by .*)?|success|trigger|response|effect|at[- ]will|cantrips?\b.*|\d.*|level \d.*|(?:melee|ranged)\b.*\battack(?: roll)?|(?:weapon |spell )?attack(?: roll)?|(?:\w+ )?(?:saving )?throw|roll|DC\b.*|legendary action uses|uses)$/i;

const STARTS_A_SENTENCE =
  /^(?:the|an?|if|it|its|on|in|at|each|any|all|this|that|these|they|their|he|she|his|her|you|your|when|while|until|once|otherwise|only|as|for|after|roll|half|no|see|choose|use|make|one)\b/i;

export const STARTS_AN_ATTACK = /^(?:(?:melee|ranged)\b[a-z ]{0,30}:|\w+ saving throw:|[+]\d+ to hit)/i;

/** A row of a list of spells, which has no full stop at its end. */
export const SPELL_ROW =
  /^(?:cantrips?\b[^:]{0,30}|at[- ]will|\d\w{0,2}(?:[-–]\d\w{2})?[- ]level[^:]{0,40}|level \d[^:]{0,30}|\d+e? ?\/ ?(?:day|rest|week)[^:]{0,12}):/i;

const NAMED =
  /^((?:(?:Mr|Mrs|St|Dr)\. |Variant: )?[^.:!?()]{2,60}?)((?: ?\([^()]{1,120}\)){0,2}) ?([.:!?]+)(?: |$)/;
const MOST_WORDS = 8;
const MOST_PLAIN_WORDS = 4;

export interface EntryStart {
  name: string;
  /** What follows the name. */
  rest: string;
  /** How many lines the name and `rest` took. */
  lines: number;
  /** It would be a name even in the middle of a paragraph. */
  isSure: boolean;
  /** Its name ends in a colon, and not in a full stop. */
  hasColon: boolean;
}

function markedStart({ text, lead, heading }: Line): EntryStart | undefined {
  const marked = heading ? text : lead;
  if (!marked || !text.startsWith(marked)) return undefined;
  // The marks may close before the name's brackets, or only after "Melee Weapon Attack:".
  const [whole = '', name = ''] =
    /^(.+?(?:\([^()]*\))?)\. (?=[A-Z][^.()]*:$)/.exec(marked) ??
    /^(.+?) ?[.:]?$/.exec(marked + (/^ ?\([^()]{1,120}\)/.exec(text.slice(marked.length))?.[0] ?? '')) ??
    [];
  const rest = text.slice(whole.length);
  const isClosed = /[.:!?] ?$/.test(whole) || /^(?: ?[.:–—-]| [A-Z]|$)/.test(rest);
  if (
    !isClosed ||
    (INNER_LABEL.test(name) && !/^[^:]*\./.test(text.slice(0, name.length + 1))) ||
    /^\d/.test(name) ||
    /^\p{Ll}/u.test(name)
  )
    return undefined;
  return {
    name: inTitleCase(name),
    rest: rest.replace(/^[ .:–—-]+/, ''),
    lines: 1,
    isSure: true,
    hasColon: /:$/.test(whole) || rest.startsWith(':'),
  };
}

function plainStart(text: string, following: string, lines: number): EntryStart | undefined {
  const [whole, words = '', brackets = '', mark = ''] = NAMED.exec(text) ?? [];
  if (!whole || !/^["“]?\p{Lu}/u.test(words) || (mark !== '.' && INNER_LABEL.test(words))) return undefined;
  const rest = text.slice(whole.length);
  const after = unwrapped(rest.slice(0, 60), following.slice(0, 60));
  const count = words.split(' ').length;
  if (count > MOST_WORDS || !/^[^\p{Ll}]/u.test(after)) return undefined;
  const hasUses = /recharge|\d ?\/ ?(?:day|turn|rest)|costs? \d/i.test(brackets);
  const isShort = count <= MOST_PLAIN_WORDS && !STARTS_A_SENTENCE.test(words) && !/[\d,]/.test(words);
  if (!isTitle(words) && !(isShort && (mark === '.' || hasUses))) return undefined;
  if (/\b(?:DC|ft|XP)\b/.test(words)) return undefined;
  const name = inTitleCase(words) + brackets + mark.replace(/[.:]/g, '');
  return { name, rest, lines, isSure: hasUses || STARTS_AN_ATTACK.test(after), hasColon: mark === ':' };
}

/** The entry that would start at this line, if the one before it has ended. A long name may run on to the next line. */
export function entryStartAt(lines: readonly Line[], at: number): EntryStart | undefined {
  const [line, next, third] = [lines[at], lines[at + 1], lines[at + 2]];
  if (!line) return undefined;
  const start = markedStart(line) ?? plainStart(line.text, next?.text ?? '', 1);
  if (start || !next) return start;
  const runsOn =
    !/[.:]/.test(line.text) && (/\([^)]*$|\p{L}-$/u.test(line.text) || next.text.startsWith('('));
  return runsOn ? plainStart(unwrapped(line.text, next.text), third?.text ?? '', 2) : undefined;
}

/** Some pages give a name a line of its own, with no full stop. */
export function ownLineStartAt(lines: readonly Line[], at: number): EntryStart | undefined {
  const [name = '', next = ''] = [lines[at]?.text, lines[at + 1]?.text];
  if (!isHeadline(name.replace(/ \(.*\)$/, '')) || !/^[\p{Lu}+]/u.test(next) || isHeadline(next))
    return undefined;
  return {
    name: inTitleCase(name),
    rest: '',
    lines: 1,
    isSure: STARTS_AN_ATTACK.test(next),
    hasColon: false,
  };
}
