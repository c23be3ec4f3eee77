/** Reads how many creatures an ability can grapple at a time. */

import type { Part } from '../../../../model/activity';
import type { Draft, SentenceReader } from '../sentences/draft';
import { COUNT, countOf } from '../sentences/phrases';
import { plainOf, type Sentence } from '../sentences/plain';
import { readSentence, SENTENCE_READERS } from '../sentences/prose';
import { provided } from '../sentences/provisos';
import { anywhere, whole } from '../sentences/scanner';

const isGrapple = (part: Part): boolean => part.kind === 'condition' && part.name === 'grappled';

const FROM_LIMBS = anywhere(`escape dc \\d+ from (one of (its )?<${COUNT}>|both|all)`);

/** "Grappled (escape DC 14) from one of two claws", or from both of them at once. */
export function limbsIn(sentences: readonly Sentence[]): number | undefined {
  const found = sentences.map(({ plain }) => FROM_LIMBS.exec(plain)).find(Boolean);
  return found ? countOf(found[1] ?? 'one') : undefined;
}

const OTHERS = '(another|a different|other|any other) (target|creature)s?';
const WHILE_HOLDING = '(until (this|the) grapple ends|while grappling (a|the) (creature|target))';
const NO_OTHER = whole(`(<until .+> and|${WHILE_HOLDING}) you cant <[a-z ]{1,40}> ${OTHERS}`);
const ONLY_IT = whole(
  `${WHILE_HOLDING} you can <[a-z]+> only the grappled (creature|target)< and has advantage on attack rolls to do so>?`,
);
const SO_MANY = whole(
  `you has <${COUNT}> [a-z]+( [a-z]+)? each of which can grapple (only )?one (target|creature)( at a time)?|you can grapple (up to |only )?<${COUNT}> (creature|target)s? at (a|one) time`,
);

/** The limit may be on some other ability, or on one of several limbs whose number is not given. */
function isAboutThis({ activity }: Draft, deed: string): boolean {
  const words = plainOf(activity.name).split(' ');
  return !deed.includes('same') && words.some((word) => word.length > 2 && deed.includes(word.slice(0, 4)));
}

export const readLimbs: SentenceReader = ({ text }, draft, sentence) => {
  const line = (['hit', 'thenFailed'] as const).find((each) => draft.partsOn(each).some(isGrapple));
  if (!line) return undefined;
  const most = SO_MANY.exec(text)?.slice(1).find(Boolean);
  if (most) {
    const only = `unless you hold ${countOf(most)}`;
    draft.set(line, draft.partsOn(line).map((part) => (part.escapeDc === undefined ? part : provided(part, only))));
    return 'whole';
  }
  const [, bite, edge] = ONLY_IT.exec(text) ?? [];
  const [, before, deed = bite] = NO_OTHER.exec(text) ?? [];
  if (!deed || !isAboutThis(draft, deed)) return undefined;
  draft.settings = { ...draft.settings, limbs: 1, ...(edge && { favoursHeld: true }) };
  return before ? (readSentence(draft, { ...sentence, plain: before }, SENTENCE_READERS) ?? 'part') : 'whole';
};
