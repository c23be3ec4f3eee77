/** Reads the sentences that say how often, or for what action, an entry is used. */

import type { SentenceReader } from '../sentences/draft';
import { readMore } from '../sentences/follow-ups';
import { plainOf } from '../sentences/plain';
import { readSentence } from '../sentences/prose';
import { readCallForSave } from '../sentences/saves';
import { whole } from '../sentences/scanner';

export const ONCE_A_ROUND = whole(
  '(either way )?(you|it) cant (take|use) this (legendary )?action again until the start of (its|your) next turn',
);

export const readOnceARound: SentenceReader = ({ text }, draft) => {
  if (draft.activity.uses || !ONCE_A_ROUND.test(text)) return undefined;
  draft.activity = { ...draft.activity, uses: { max: 1, back: 'turn' } };
  return 'whole';
};

const PRECONDITION = /^(?:If|While|When|Whenever|Immediately after|After|Trigger:) /;

/**
 * An action that starts "While underwater, the kraken …" is used only when the DM chooses it. So what it then does is played,
 * and the sentence is shown.
 */
export const preconditionReader =
  (own: readonly SentenceReader[], self: RegExp): SentenceReader =>
  (_scanner, draft, { printed }) => {
    if (draft.isPlayed || draft.hasTarget || draft.isUnsure || !PRECONDITION.test(printed)) return undefined;
    const clauses = printed.split(', ').slice(1, 5);
    const place = clauses.findIndex((clause) => /^(?:you|it) /.test(plainOf(clause, self)));
    if (place < 0) return undefined;
    const plain = plainOf(
      printed
        .split(', ')
        .slice(place + 1)
        .join(', '),
      self,
    );
    const readers = [...own, readCallForSave, readMore];
    return readSentence(draft, { printed, plain }, readers) && 'part';
  };

const BONUS_ACTION = [
  whole('(on each of its turns )?as a bonus action( on its turn)? <.+>'),
  whole('<.+> as a bonus action( on (each of its turns|its turn))?'),
  whole('(on each of its turns )?<you can> (use|take) a bonus action to <.+>'),
];

/** A trait's sentence without the words that make it a bonus action, if it has them. */
export function withoutBonusAction(plain: string): string | undefined {
  if (/^(?:if|when|whenever|while|after)\b/.test(plain)) return undefined;
  for (const pattern of BONUS_ACTION) {
    const found = pattern.exec(plain);
    if (found) return found.slice(1).join(' ');
  }
  return undefined;
}
