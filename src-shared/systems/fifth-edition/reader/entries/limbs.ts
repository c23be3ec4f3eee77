/** Reads how many creatures an ability can grapple at a time. */

import type { LineName, Part } from '../../../../model/activity';
import type { Draft, SentenceReader, Understood } from '../sentences/draft';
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
const NO_OTHER = whole(`(<until .+|.+ escape dc .+> and|${WHILE_HOLDING}) you cant <[a-z ]{1,40}> ${OTHERS}`);
const ONLY_IT = whole(
  `${WHILE_HOLDING} you can <[a-z]+> only the grappled (creature|target)< and has advantage on attack rolls to do so>?`,
);
const SO_MANY = whole(
  `you has <${COUNT}> [a-z]+( [a-z]+)? (each of which|and(?= .* with each)) can grapple (only )?one (target|creature)( at a time| with each)?< and cant attack ${OTHERS} while doing so>?|you can grapple (up to |only )?<${COUNT}> (creature|target)s? at (a|one) time`,
);

/** The limit may be on some other ability, or on one of several limbs whose number is not given. */
function isAboutThis({ activity }: Draft, deed: string): boolean {
  const words = plainOf(activity.name).split(' ');
  return !deed.includes('same') && words.some((word) => word.length > 2 && deed.includes(word.slice(0, 4)));
}

function readSoMany(text: string, draft: Draft, line: LineName): Understood {
  const [, limbs, isBusy, creatures] = SO_MANY.exec(text) ?? [];
  const most = countOf(limbs ?? creatures ?? '');
  if (!most) return undefined;
  const limited = (part: Part): Part =>
    part.escapeDc === undefined ? part : provided(part, `unless you hold ${most}`);
  if (isBusy) draft.settings.limbs = most;
  else draft.set(line, draft.partsOn(line).map(limited));
  return 'whole';
}

/** `own` read what a sentence says before its limit, which may be the attack itself. */
export const limbReader =
  (own: readonly SentenceReader[]): SentenceReader =>
  ({ text }, draft, sentence) => {
    const line = (['hit', 'thenFailed'] as const).find((each) => draft.partsOn(each).some(isGrapple));
    if (!line && !text.includes('escape dc')) return undefined;
    const [, bite, edge] = ONLY_IT.exec(text) ?? [];
    const [, before, deed = bite] = NO_OTHER.exec(text) ?? [];
    if (!deed || !isAboutThis(draft, deed)) return line && readSoMany(text, draft, line);
    draft.settings = { ...draft.settings, limbs: 1, ...(edge && { favoursHeld: true }) };
    if (!before) return 'whole';
    return readSentence(draft, { ...sentence, plain: before }, [...own, ...SENTENCE_READERS]) ?? 'part';
  };
