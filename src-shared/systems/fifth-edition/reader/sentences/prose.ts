/** Reads sentences into a draft, one after another. Whatever is not wholly understood is kept as a note. */

import { findAim, readOpening } from './description';
import type { Draft, SentenceReader, Understood } from './draft';
import { readException } from './exceptions';
import {
  readBurning,
  readConcentration,
  readDescribedDeed,
  readEitherTeleport,
  readEscape,
  readHaul,
  readLasting,
  readMore,
  readPlainEffect,
  readRepeatedSave,
  readRestatement,
  readWaking,
} from './follow-ups';
import { SCORE } from './phrases';
import type { Sentence } from './plain';
import {
  callFor,
  readAnnouncement,
  readCallForSave,
  readLateSave,
  readOutcome,
  readUnlessSaved,
  putAtStake,
  readSaveHeading,
  readThoseWhoFail,
} from './saves';
import { anywhere, Scanner } from './scanner';
import { readEndOfWorse, readSecondOutcome, readSecondSave } from './second-save';
import { readTrailingSave } from './trailing-save';

export const SENTENCE_READERS: readonly SentenceReader[] = [
  readSecondSave,
  readSecondOutcome,
  readEndOfWorse,
  readSaveHeading,
  readCallForSave,
  readThoseWhoFail,
  readTrailingSave,
  readLateSave,
  readUnlessSaved,
  readAnnouncement,
  readOutcome,
  readRepeatedSave,
  readLasting,
  readWaking,
  readRestatement,
  readException,
  readEscape,
  readBurning,
  readHaul,
  readEitherTeleport,
  readConcentration,
  readPlainEffect,
  readMore,
  readDescribedDeed,
  readOpening,
];

const A_SAVE = anywhere(
  `dc # (an? )?<${SCORE}>( or ${SCORE})?( save|(?= half| negates| not| or (?!${SCORE} )))|<${SCORE}>( or ${SCORE})? (save (against |with )?(a )?dc( of)? #|dc # save)`,
);

/** Whether a sentence names a save with its DC. One that the block's own creature makes does not count. */
export const forcesSave = (plain: string): boolean =>
  A_SAVE.test(plain) && !/\byou must (?:succeed|make)|\bif you takes\b/.test(plain);

/** The sentences after one with these words may be meant only for the case that it names. */
const OPENS_A_CASE = anywhere(
  'if(?! the target is a creature it)|when|whenever|unless|instead|following|swallowed|engulfed|attaches|cursed|diseased?',
);
const A_ROLL = anywhere(
  'dc \\d+|repeats?|(makes?|succeeds? on|another) ([a-z]+ ){0,4}(save|check)|rolls? an? d\\d+|second (on a )?failure',
);

/** A printed DC is played even where the words around it are not understood. Its outcomes may still follow. */
export function rescueSave(draft: Draft, plain: string): void {
  const found = draft.activity.test ? null : A_SAVE.exec(plain);
  if (!found) return;
  // Digits sort before letters, whichever was printed first.
  const [dc, against = ''] = found.slice(1).filter(Boolean).toSorted();
  const scanner = new Scanner(plain.slice(found.index + found[0].length).trim());
  if (!callFor(draft, { against, dc: Number(dc) })) return;
  putAtStake(draft);
  // With no "if" before it, a failure means what it says.
  const isCertain =
    !/\b(?:if|unless|when|whenever)\b/.test(plain.slice(0, found.index)) || !draft.activity.trigger;
  if (isCertain && scanner.take('or')) draft.readInto('hit', scanner);
  else if (isCertain) readOutcome(scanner, draft, { printed: '', plain });
}

/** Tries each reader on a sentence, until one of them makes something of it. */
export function readSentence(
  draft: Draft,
  sentence: Sentence,
  readers: readonly SentenceReader[],
): Understood {
  for (const read of readers) {
    const understood = read(new Scanner(sentence.plain), draft, sentence);
    if (understood) return understood;
  }
  return undefined;
}

/** `own` are tried before the readers that all text shares. */
export function readProse(
  draft: Draft,
  sentences: readonly Sentence[],
  own: readonly SentenceReader[] = [],
): void {
  const readers = [...own, ...SENTENCE_READERS];
  for (const sentence of sentences) {
    const { outcomes } = draft;
    const understood = readSentence(draft, sentence, readers);
    if (understood === 'whole') continue;
    const isOfHit = draft.activity.test === 'attack' && !/\bmiss/.test(sentence.plain);
    draft.note(sentence.printed, isOfHit ? 'hit' : 'effect');
    rescueSave(draft, sentence.plain);
    const { area, range } = draft.aim;
    if (!outcomes && draft.activity.test === 'save' && !area && !range)
      draft.aimAt(findAim(new Scanner(sentence.plain)));
    draft.isUnsure ||= !understood || OPENS_A_CASE.test(sentence.plain);
    const hasOtherRoll = understood ? /\brepeats?\b/.test(sentence.plain) : A_ROLL.test(sentence.plain);
    if (outcomes && hasOtherRoll && draft.partsOn(outcomes.failed).length > 0) draft.hasLostTheSave = true;
  }
}
