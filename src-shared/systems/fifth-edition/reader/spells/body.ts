/** Reads a spell's text, a sentence at a time. Whatever is not wholly understood is kept as a note. */

import type { Understood } from '../sentences/draft';
import { readMore } from '../sentences/follow-ups';
import type { Sentence } from '../sentences/plain';
import { readSentence } from '../sentences/prose';
import { readCallForSave, readOutcome } from '../sentences/saves';
import { anywhere, Scanner } from '../sentences/scanner';
import { readAttack, readHitOrMiss, readHurling, readMissiles, readSpread } from './attacks';
import { readBanishing } from './banishing';
import { PUTS_OFF, readAside, readDescription } from './describing';
import { readAfterDamage, readFirstEffect, readKnownEffect, readRestated } from './effects';
import {
  readAfterRoll,
  readBurning,
  readEarlyEnd,
  readEscape,
  readLethargy,
  readPool,
  readRepeat,
  readSecondFailure,
} from './endings';
import { readGrowth, readUpcast } from './higher';
import { readMishap, readOnTheCaster } from './on-the-caster';
import { optionIn, readOptions, withoutTiers } from './options';
import { readRider } from './riders';
import {
  readFailing,
  readMannerOfSave,
  readSaveForHalf,
  readSpared,
  readSpellOutcome,
  readSpellSave,
  readTiers,
  readZoneSave,
} from './saves';
import { readSaveOnDamage, readSpecialEnd } from './special-ends';
import type { SpellDraft, SpellReader } from './spell-draft';
import { readWard } from './wards';
import { paragraphsOf } from './wording';
import { readAgain, readGround, readInside, readMoreOfZone, readZoneDamage, readZoneRule } from './zones';

/** These hold wherever they stand, even among choices. */
const ANYWHERE: readonly SpellReader[] = [readUpcast, readGrowth, readSpread, readRestated, readAside];

const OWN: readonly SpellReader[] = [
  readOnTheCaster,
  readMishap,
  readSpecialEnd,
  readSaveOnDamage,
  readRider,
  readBanishing,
  readWard,
  readMoreOfZone,
  readTiers,
  readAfterRoll,
  readRepeat,
  readBurning,
  readSecondFailure,
  readEscape,
  readEarlyEnd,
  readLethargy,
  readPool,
  readMissiles,
  readHurling,
  readAttack,
  readHitOrMiss,
  readZoneSave,
  readSaveForHalf,
  readFailing,
  readSpellSave,
  readSpellOutcome,
  readMannerOfSave,
  readSpared,
  readGround,
  readZoneDamage,
  readZoneRule,
  readInside,
  readAgain,
  readKnownEffect,
  readAfterDamage,
  readFirstEffect,
];

const SHARED = [readOutcome, readMore];

/** What comes after these words is a list of choices, a table or a stat block, none of which is sure to happen. */
const OFFERS_CHOICES = anywhere(
  '(the following|these) ([a-z]+ )?(effects?|options|ways|forms|functions)|(effects?|options|described) below|stat block|table',
);
export const isHeading = ({ printed }: Sentence, place: number): boolean =>
  place === 0 && (/^[-*•|>#]/.test(printed) || printed.split(' ').length <= 3);

/** After such a sentence, the rest of its paragraph may hang on it. */
const SETS_A_CONDITION =
  /^(?:if|when(?! you cast)|whenever|once|each time|at the|after|as an? (?:bonus )?action|alternatively|on a hit)\b|\b(?:can|may) (?:use|make(?! (?:the|a straight) wall)|take|cause|choose|attempt|partake|be used|spend)\b|\bnext time\b/;
const HAS_A_ROLL = anywhere('(makes?|repeats?|succeed on) [a-z0-9 ]{0,25}(saves?|checks?|attack)');

function readWith(readers: readonly SpellReader[], { plain }: Sentence, draft: SpellDraft): Understood {
  for (const read of readers) {
    const understood = read(new Scanner(plain), draft);
    if (understood) return understood;
  }
  return undefined;
}

function readRule(sentence: Sentence, draft: SpellDraft): Understood {
  const isOutcome = /^(?:on a (?:success|failure)|if it (?:fails|succeeds))/.test(sentence.plain);
  const understood = readWith(OWN, sentence, draft);
  if (understood || (isOutcome && draft.lastRoll)) return understood;
  // The shared reader serves for a save that follows a hit, and for one that only some creatures make.
  const mayCall =
    draft.activity.test === 'attack' ||
    (!draft.isPlayed && !draft.hasLostTheSave && /^if /.test(sentence.plain));
  return (
    readSentence(draft, sentence, mayCall ? [readCallForSave, ...SHARED] : SHARED) ??
    readWith([readDescription], sentence, draft)
  );
}

export function readBody(draft: SpellDraft, text: string): void {
  let isAmongChoices = false;
  let endsInCondition = false;
  const printed = paragraphsOf(text);
  const hasTiers = printed
    .flat()
    .some(({ plain }) => /\ban effect based on its (?:current )?hp\b/.test(plain));
  const paragraphs = (hasTiers && withoutTiers(draft, printed)) || printed;
  for (const [index, paragraph] of paragraphs.entries()) {
    if (draft.hasOptions && !isAmongChoices && !draft.isUnsure && paragraph[0] && optionIn(paragraph[0]))
      return readOptions(
        draft,
        paragraphs.slice(index).flat(),
        (sentence) => readWith(ANYWHERE, sentence, draft) ?? readRule(sentence, draft),
      );
    // A condition reaches only to the end of its paragraph, unless it closes that or a roll hangs on it.
    let isConditional: boolean = endsInCondition;
    if (!draft.hasLostTheSave && !draft.activity.test) draft.isUnsure = false;
    for (const [place, sentence] of paragraph.entries()) {
      isAmongChoices ||= isHeading(sentence, place);
      const { pending, isPlayed } = draft;
      const understood =
        readWith(ANYWHERE, sentence, draft) ??
        (isAmongChoices || isConditional ? undefined : readRule(sentence, draft));
      if (draft.pending && !pending) draft.pendingText = sentence.printed;
      endsInCondition = false;
      if (understood === 'whole') continue;
      draft.note(sentence.printed);
      isAmongChoices ||= OFFERS_CHOICES.test(sentence.plain);
      if (understood) continue;
      const setsCondition =
        SETS_A_CONDITION.test(sentence.plain) || (!isPlayed && PUTS_OFF.test(sentence.plain));
      const hasRoll = HAS_A_ROLL.test(sentence.plain);
      endsInCondition = !isPlayed && setsCondition;
      isConditional ||= endsInCondition;
      draft.isUnsure ||= setsCondition || hasRoll || (isPlayed && /\b(?:while|until)\b/.test(sentence.plain));
      draft.hasLostTheSave ||= hasRoll;
      if (hasRoll) draft.lastRoll = undefined;
    }
  }
  if (draft.pending) draft.note(draft.pendingText);
  if (draft.hasOptions || draft.tiers) draft.note('Play what a failed save brings from its text.');
}
