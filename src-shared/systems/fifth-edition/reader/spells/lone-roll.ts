/**
 * For a spell of which the grammar can play nothing, such as a ward: its first roll is played whenever the DM uses the spell
 * again, and its text says when that is.
 */

import { ANY_NUMBER, type Settings } from '../../words/settings';
import { damagePart } from '../sentences/damage';
import type { SentenceReader, Understood } from '../sentences/draft';
import { readMore } from '../sentences/follow-ups';
import { AMOUNT, DAMAGE_TYPE, DICE, SCORE } from '../sentences/phrases';
import { readCallForSave, readOutcome } from '../sentences/saves';
import { anywhere, Scanner, whole } from '../sentences/scanner';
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
const AN_ATTACK = anywhere(
  'make a <melee|ranged> spell attack|attack bonus is equal to your modifier plus your proficiency bonus',
);
const A_HIT = whole(`on a hit (the target takes|it deals) <${DICE}> <${DAMAGE_TYPE}> damage`);

/** The sentences before any heading, and then those under each. A table or a stat block holds no roll of the spell's own. */
interface Section {
  heading?: string;
  plains: string[];
}

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [{ plains: [] }];
  for (const paragraph of paragraphsOf(text)) {
    const [first, ...rest] = paragraph;
    const hasHeading = first && isHeading(first, 0);
    const isOfTable = sections.some(({ plains }) => plains.some((plain) => plain.includes('stat block')));
    if (hasHeading && (isOfTable || !/^[a-z]/i.test(first.printed))) break;
    if (hasHeading) sections.push({ heading: first.printed.replace(/\.$/, ''), plains: [] });
    sections.at(-1)?.plains.push(...(hasHeading ? rest : paragraph).map(({ plain }) => plain));
  }
  return sections;
}

const read = (draft: SpellDraft, plain: string, reader: SentenceReader): Understood =>
  reader(new Scanner(plain), draft, { printed: '', plain });

function readAttack(draft: SpellDraft, first: string, next: string): void {
  const [, dice, type] = A_HIT.exec(next) ?? [];
  if (!dice) return;
  draft.activity = { ...draft.activity, test: 'attack' };
  draft.settings.ranged = AN_ATTACK.exec(first)?.[1] === 'ranged';
  draft.add('hit', damagePart(dice, type));
}

/** Reads the first roll among some sentences, and gives the sentence that calls for it. */
function readFirstRoll(draft: SpellDraft, plains: readonly string[]): string | undefined {
  const place = plains.findIndex(
    (plain) =>
      AN_ATTACK.test(plain) || ((A_SAVE.test(plain) || AN_AMOUNT.test(plain)) && SOMEONE.test(plain)),
  );
  const [first, next = '', last = ''] = place < 0 ? [] : plains.slice(place);
  if (!first || !(draft.header.lasts ?? IS_SURE_TO_HEAL.test(first))) return undefined;
  if (AN_ATTACK.test(first)) return (readAttack(draft, first, next), first);
  draft.aimAt({ targets: ANY_NUMBER });
  const [amount = ''] = AN_AMOUNT.exec(first) ?? [];
  if (!A_SAVE.test(first))
    read(draft, amount.trim().replace('restores', 'regains').replace('suffers', 'takes'), readMore);
  else if (read(draft, first.slice(first.search(A_SAVE)).trim(), readCallForSave)) {
    const outcomes = draft.activity.hit ? [next] : [next, last];
    for (const [at, plain] of outcomes.entries())
      if ((at === 0 && !draft.activity.hit) || /^on a success .*half damage/.test(plain))
        read(draft, plain, readOutcome);
  }
  return first;
}

function explain(draft: SpellDraft, first: string, heading: string | undefined): void {
  if (!draft.header.lasts) return draft.note('Play the rest from its text.');
  Object.assign(draft.settings, { waits: !AS_IT_IS_CAST.test(first), again: 'free' } satisfies Settings);
  const roll = heading ? `the roll under “${heading}”` : 'its roll';
  draft.note(`Use it again whenever its text calls for ${roll}, and play the rest from that.`);
}

/** `blank` makes an empty draft. A roll under a heading is taken only where something is known to come of it. */
export function withLoneRoll(blank: () => SpellDraft, text: string): SpellDraft | undefined {
  for (const { heading, plains } of sectionsOf(text)) {
    const draft = blank();
    const first = readFirstRoll(draft, plains);
    if (!first || !(heading ? draft.activity.hit : draft.isPlayed)) continue;
    explain(draft, first, heading);
    return draft;
  }
  return undefined;
}
