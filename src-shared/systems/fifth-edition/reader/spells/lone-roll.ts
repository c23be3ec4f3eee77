/**
 * For a spell of which the grammar can play nothing, such as a ward: its first roll is played whenever the DM uses the spell
 * again, and its text says when that is.
 */

import type { Settings } from '../../words/settings';
import { ANY_NUMBER } from '../sentences/aims';
import type { SentenceReader, Understood } from '../sentences/draft';
import { readMore } from '../sentences/follow-ups';
import { AMOUNT, DAMAGE_TYPE, DICE, SCORE } from '../sentences/phrases';
import { readCallForSave, readOutcome } from '../sentences/saves';
import { anywhere, Scanner } from '../sentences/scanner';
import { isHeading } from './body';
import { SOMEONE } from './describing';
import type { SpellDraft } from './spell-draft';
import { paragraphsOf } from './wording';

const A_SAVE = anywhere(`(must )?(makes?|succeed on) an? ${SCORE} save`);
const AN_AMOUNT = anywhere(
  `(takes|suffers) ${DICE} ${DAMAGE_TYPE}( or ${DAMAGE_TYPE})? damage|(regains?|restores) ${AMOUNT} hp`,
);
const AS_IT_IS_CAST = /\bwhen (?:you cast the spell|it appears)\b/;
const IS_SURE_TO_HEAL = /^(?!.*\b(?:if|when|can)\b).* regains? \d/;

/** The sentences before any list of choices. */
function plainsOf(text: string): string[] {
  const paragraphs = paragraphsOf(text);
  const choices = paragraphs.findIndex(([first]) => first && isHeading(first, 0));
  return paragraphs
    .slice(0, choices < 0 ? undefined : choices)
    .flatMap((each) => each.map(({ plain }) => plain));
}

export function readLoneRoll(draft: SpellDraft, text: string): void {
  const plains = plainsOf(text);
  const place = plains.findIndex(
    (plain) => (A_SAVE.test(plain) || AN_AMOUNT.test(plain)) && SOMEONE.test(plain),
  );
  const [first, next = ''] = place < 0 ? [] : plains.slice(place);
  if (!first || !(draft.header.lasts ?? IS_SURE_TO_HEAL.test(first))) return;
  const read = (plain: string, reader: SentenceReader): Understood =>
    reader(new Scanner(plain), draft, { printed: '', plain });
  draft.aimAt({ targets: ANY_NUMBER });
  const [amount = ''] = AN_AMOUNT.exec(first) ?? [];
  if (!A_SAVE.test(first))
    read(amount.trim().replace('restores', 'regains').replace('suffers', 'takes'), readMore);
  else if (read(first.slice(first.search(A_SAVE)).trim(), readCallForSave) && !draft.activity.hit)
    read(next, readOutcome);
  if (!draft.header.lasts) return draft.note('Play the rest from its text.');
  Object.assign(draft.settings, { waits: !AS_IT_IS_CAST.test(first), again: 'free' } satisfies Settings);
  draft.note('Use it again whenever its text calls for its roll, and play the rest from that.');
}
