/** Reads the sentences that say how often, or for what action, an entry is used. */

import type { SentenceReader } from '../sentences/draft';
import { whole } from '../sentences/scanner';

export const ONCE_A_ROUND = whole(
  '(either way )?(you|it) cant (take|use) this (legendary )?action again until the start of (its|your) next turn',
);

export const readOnceARound: SentenceReader = ({ text }, draft) => {
  if (draft.activity.uses || !ONCE_A_ROUND.test(text)) return undefined;
  draft.activity = { ...draft.activity, uses: { max: 1, back: 'turn' } };
  return 'whole';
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
