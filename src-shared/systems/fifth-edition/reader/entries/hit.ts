/** Reads the sentence that says what an attack's hit does. */

import { damagePart, readAdded, readDamage, type Damage } from '../sentences/damage';
import type { Draft, Understood } from '../sentences/draft';
import { AMOUNT, DAMAGE_TYPE, DICE, IT, SCORE } from '../sentences/phrases';
import type { Sentence } from '../sentences/plain';
import { readAnnouncement, readCallForSave, readUnlessSaved } from '../sentences/saves';
import { Scanner, whole } from '../sentences/scanner';
import { readAtStake, trailingSaveIn } from '../sentences/trailing-save';

const NEXT_CLAUSE = `(?= (plus|and) ${AMOUNT} | and (${IT}|if) |$)`;
const WORDS = '( (?!plus |must |save )[^ ]+){0,24}?';

/** Words that say more of the damage before them, and make it no less certain. */
const ASIDE = [
  `(or|and) ${DAMAGE_TYPE}${WORDS}`,
  `of (an?|the|one)( [a-z]+)? type${WORDS}`,
  // What follows an alternative's own condition is added either way.
  `(or )?${AMOUNT}( ${DAMAGE_TYPE})?( damage)? (if|when|while|with|in)${WORDS}`,
].join('|');

/** Dice of a type that the game does not have, such as "holy", are played with none. */
const readOddDamage = (scanner: Scanner): Damage[] | undefined =>
  scanner.first([
    [
      `((plus|and) )?<${DICE}> (?!${SCORE} |ongoing |${DAMAGE_TYPE} )[a-z]+ damage${NEXT_CLAUSE}`,
      (dice) => [damagePart(dice)],
    ],
  ]);

/** Goes on through the sum where words in it are not understood, and says whether there were any. */
function readPastAsides(scanner: Scanner, draft: Draft): boolean {
  const { at } = scanner;
  for (;;) {
    const odd = readOddDamage(scanner);
    if (!odd && (draft.partsOn('hit').length === 0 || !scanner.take(`(${ASIDE})${NEXT_CLAUSE}`)))
      return scanner.at > at;
    draft.add('hit', ...(odd ?? []), ...readAdded(scanner));
  }
}

/** The first damage is played whatever follows it. */
function readDamageAndRiders(scanner: Scanner, draft: Draft, sentence: Sentence): Understood {
  const damage = scanner.attempt(() => {
    scanner.take('(the )?target takes');
    const found = readDamage(scanner);
    return scanner.sees('at the (start|end)') ? undefined : found;
  });
  draft.add('hit', ...(damage ?? []));
  const hasAsides = readPastAsides(scanner, draft);
  const rider = (): Understood =>
    scanner.attempt(() => readCallForSave(scanner, draft, sentence)) ??
    scanner.attempt(() => readUnlessSaved(scanner, draft, sentence)) ??
    scanner.attempt(() => readAnnouncement(scanner, draft, sentence));
  const understood = scanner.isDone
    ? 'whole'
    : (rider() ?? (draft.readInto('hit', scanner) === 'whole' ? 'whole' : rider()));
  return understood && !hasAsides ? understood : 'part';
}

/** A save that is named last is against the last thing that is said of the hit. */
const LAST_DAMAGE = whole(`<.+> (plus|and( ${IT} takes)?) <${AMOUNT} ${DAMAGE_TYPE}( damage)?>`);
const LAST_CLAUSE = whole(`<.+?> and <(?!${AMOUNT} ).+>`);

export function readHitLine(scanner: Scanner, draft: Draft, sentence: Sentence): Understood {
  scanner.take('(on a )?hit');
  const trailing = trailingSaveIn(scanner.rest);
  const [, certain, stakes] =
    (trailing && (trailing.success ? LAST_DAMAGE : LAST_CLAUSE).exec(trailing.stakes)) ?? [];
  if (!trailing || !certain || !stakes) return readDamageAndRiders(scanner, draft, sentence);
  const first = readDamageAndRiders(new Scanner(certain), draft, sentence);
  return readAtStake(draft, { ...trailing, stakes }) === 'whole' ? first : 'part';
}
