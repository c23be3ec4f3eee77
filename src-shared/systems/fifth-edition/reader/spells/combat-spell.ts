/**
 * Says which spells count in the figures for how much is played. It looks only for key words, and shares nothing with the
 * grammar, so that a spell which the grammar cannot read still counts.
 */

import { CONDITIONS, DAMAGE_TYPES } from '../../words/kinds';
import type { PrintedSpell } from '../printed';

const CONDITION = `(?:${CONDITIONS.join('|')})`;

const DEALS_DAMAGE = new RegExp(
  `\\dd\\d{1,3}\\b[^.]{0,40}\\bdamage|\\bdamage (?:equal to|is) \\d{1,3}d|\\btak(?:es?|ing) \\d{1,3} (?:${DAMAGE_TYPES.join('|')}) damage`,
);
const HEALS = /(?<!can't )\b(?:regains?|restor(?:es?|ing))\b(?! the maximum)[^.]{0,30}\bhit points?\b/;
const GIVES_CONDITION = new RegExp(
  `\\b(?!is invisible)(?:(?:(?<!can )be|is|are|becomes?|falls?|knocked)(?: either| also)? ${CONDITION}\\b(?! to)|(?:has|have|gains?) the ${CONDITION}\\b|${CONDITION} for \\d)`,
  'g',
);
/** After these words, a condition is only asked about or warded off. */
const GIVES_NONE =
  /\b(?:if|while|that|can't|cannot|nor|isn't|aren't)\b(?:(?!\b(?:must|saving throw)\b)[^,;])*$/;
const LETTERS_BEFORE = 60;

const givesCondition = (sentence: string): boolean =>
  [...sentence.matchAll(GIVES_CONDITION)].some(
    ({ index }) => !GIVES_NONE.test(sentence.slice(Math.max(0, index - LETTERS_BEFORE), index)),
  );

/** Harm to the caster is a mishap or a price. */
const HARMS_THE_CASTER =
  /\byou (?:and [a-z ]{1,40} )?take\b|\bdamage to you\b|(?<!\bif )\byou (?:fall|are|move)\b/;

/** Whether a spell deals damage, heals or gives a condition. What a creature that it summons does is not the spell's doing. */
export function isCombatSpell({ text }: Pick<PrintedSpell, 'text'>): boolean {
  const [own = ''] = text
    .toLowerCase()
    .replaceAll('’', "'")
    .split(/\bstat block\b/, 1);
  return own
    .replace(/\s+/g, ' ')
    .split('. ')
    .some(
      (sentence) =>
        !HARMS_THE_CASTER.test(sentence) &&
        (DEALS_DAMAGE.test(sentence) || HEALS.test(sentence) || givesCondition(sentence)),
    );
}
