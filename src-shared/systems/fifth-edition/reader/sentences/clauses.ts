/** Reads a run of clauses, such as "the target takes 2d6 fire damage and is blinded for 1 minute", into a line of parts. */

import { pick } from 'es-toolkit';
import type { Part } from '../../../../model/activity';
import { ownPart, valuesOf } from '../../words/own-parts';
import { isLasting, lengthOfTime, readEnding, readRepeat, readWhile, type Ending } from './durations';
import { IT, OR_WOKEN, TARGET, THING_GOES } from './phrases';
import { readWhatBefalls, readWhatYouDo, type Speeds } from './predicates';
import { allOf, allProvided, readProviso, readSizeLimit } from './provisos';
import { anywhere, Scanner } from './scanner';

export interface Setting {
  /** Whom "it" means, or a verb that has no subject. */
  subject: 'target' | 'you';
  speeds: Speeds;
  /** Whether there is a save that can be repeated. */
  hasSave: boolean;
  /** A proviso that the sentence began with. */
  only?: string | undefined;
  /** Reads the clauses that only this kind of text has. It is tried first. */
  readOwn?: ClauseReader | undefined;
}

export type ClauseReader = (scanner: Scanner, subject: Setting['subject']) => Part[] | undefined;

interface Progress {
  line: readonly Part[];
  subject: Setting['subject'];
  only: string | undefined;
  /** The place in the line from which parts have yet to be told how long they last. */
  open: number;
  /** An end or a condition that was named first, and holds for the rest of the sentence. */
  ending?: Ending | undefined;
  during?: string | undefined;
}

const ENDS = ['lasts', 'saveEnds', 'endsOn', 'whileUserStands'] as const;

/** Gives an end to the lasting parts from a place on. Undefined if there are none. */
export function withEnding(line: readonly Part[], ending: Ending, from: number = 0): Part[] | undefined {
  const takes = (part: Part, place: number): boolean => place >= from && isLasting(part);
  return line.some(takes)
    ? line.map((part, place) => (takes(part, place) ? { ...ending, ...part } : part))
    : undefined;
}

/** Adds parts that last for as long as a condition that the line already gives. */
function tiedTo(line: readonly Part[], name: string, parts: readonly Part[]): Part[] | undefined {
  const place = line.findLastIndex((part) => part.kind === 'condition' && part.name === name);
  let anchor = line[place];
  if (anchor?.kind !== 'condition') return undefined;
  const apart: Part[] = [];
  for (const part of parts) {
    const isAlways: boolean = allOf(anchor.only, part.only) === allOf(anchor.only);
    if (!isLasting(part) || part.self) return undefined;
    if (part.kind === 'condition' && part.ongoing && isAlways && !anchor.ongoing)
      anchor = { ...anchor, ...pick(part, ['ongoing', 'ongoingType']) };
    else if (part.kind === 'condition' && !part.ongoing && isAlways && part.name !== 'unconscious')
      anchor = { ...anchor, implies: [...(anchor.implies ?? []), part.name] };
    else if (anchor.escapeDc !== undefined && part.kind === 'modifier')
      apart.push(
        ...allProvided(
          [{ ...part, escapeDc: anchor.escapeDc, modifier: { ...part.modifier, while: name } }],
          anchor.only,
        ),
      );
    // A grapple can also end with no escape, and nothing else would end with it.
    else if (anchor.escapeDc !== undefined) return undefined;
    else apart.push(...allProvided([{ ...pick(anchor, ENDS), ...part }], anchor.only));
  }
  return [...line.with(place, anchor), ...apart];
}

/** "Regains hit points equal to that amount" follows a drain. */
function readLeechOfDrain(scanner: Scanner, line: readonly Part[]): Part[] | undefined {
  const [type] = line.flatMap((part) => valuesOf(part, 'drain') ?? []);
  return type && scanner.take('regains? hp equal to (that|this) amount')
    ? [ownPart('leech', type)]
    : undefined;
}

/** In "is grappled and restrained", the second lasts no longer than the first. */
function isHeldFast(line: readonly Part[], [part]: readonly Part[]): boolean {
  return line.at(-1)?.escapeDc !== undefined && part?.kind === 'condition' && part.name === 'restrained';
}

const isSleep = (part: Part): boolean => part.kind === 'condition' && part.name === 'unconscious';

/** "Unconscious …, which ends early if it takes damage or someone wakes it." */
function withWaking(scanner: Scanner, found: readonly Part[]): readonly Part[] {
  const [part, ...others] = found;
  if (!part || !isSleep(part) || others.length > 0) return found;
  if (!scanner.take(`(which ends early if|or until|until) ${IT} takes (any )?damage`)) return found;
  scanner.take(OR_WOKEN);
  return [{ ...part, endsOn: 'damage' }];
}

function readSameEnding(scanner: Scanner, line: readonly Part[]): Ending | undefined {
  const earlier = line.findLast(isLasting);
  return earlier && scanner.take('for the same duration') ? pick(earlier, ENDS) : undefined;
}

function readClause(
  scanner: Scanner,
  before: Progress,
  { speeds, hasSave, readOwn }: Setting,
): Progress | undefined {
  scanner.take('and|but');
  const only = allOf(before.only, readProviso(scanner), readSizeLimit(scanner));
  const during = readWhile(scanner) ?? before.during;
  const leading = (scanner.sees('until|for') ? readEnding(scanner) : undefined) ?? before.ending;
  const subject = scanner.take('you') ? 'you' : scanner.take(`${TARGET}|which`) ? 'target' : before.subject;
  scanner.take('it|they');
  const next = { ...before, subject, only, during, ending: leading };

  const saveEnds = readRepeat(scanner);
  if (saveEnds) {
    const line = hasSave || saveEnds.against ? withEnding(before.line, { saveEnds }) : undefined;
    return line && { ...next, line };
  }
  const found =
    readOwn?.(scanner, subject) ??
    (subject === 'you' && !scanner.sees('the (targets|creatures)')
      ? (readLeechOfDrain(scanner, before.line) ?? readWhatYouDo(scanner, speeds))
      : readWhatBefalls(scanner));
  if (!found) return undefined;
  const early = readProviso(scanner);
  const named = readWhile(scanner) ?? during;
  const ending =
    readSameEnding(scanner, before.line) ??
    (scanner.sees('until|for|before|save ends|permanently|\\d+ (round|minute|hour)s?')
      ? readEnding(scanner)
      : undefined);
  if (ending?.endsOn === 'damage' && found.some(isSleep)) scanner.take(OR_WOKEN);
  // The thing that held the target goes with the effect.
  if (ending) scanner.take(`at which point ${THING_GOES}$`);
  const tie = named ?? (!ending && !leading && isHeldFast(before.line, found) ? 'grappled' : undefined);
  if (ending?.saveEnds && !hasSave) return undefined;
  const parts = allProvided(withWaking(scanner, found), allOf(only, early ?? readProviso(scanner)));
  if (tie) {
    // "Blinded and restrained until the grapple ends" ties both.
    const isTied = (part: Part, place: number): boolean =>
      !during && place >= before.open && isLasting(part) && !(part.kind === 'condition' && part.name === tie);
    const kept = before.line.filter((part, place) => !isTied(part, place));
    const line = ending ? undefined : tiedTo(kept, tie, [...before.line.filter(isTied), ...parts]);
    return line && { ...next, line, open: line.length };
  }
  const added = [...before.line, ...parts];
  const end = ending ?? leading;
  if (!end) return { ...next, line: added };
  const line = withEnding(added, end, before.open) ?? (ending ? undefined : added);
  return line && { ...next, line, open: line.length };
}

/** After these words, what was left unread is another clause, or says only when the last one ends. */
const STANDS_APART =
  /^(?:and|but|which|plus|at which point|(?:or )?until|for (?:\d\S*|the same|the duration|as long)|(?!during|providing|assuming|depending|excluding)[a-z]{3,}ing|escape|see the|is|becomes|falls|you (?:cant?|has)(?! see| hear)|by spending|or (?:its )?(?:fly|swim|burrow|climb) speed|with (?!(?:dis)?advantage|an? |the ))\b/;
const MAY_REACH_BACK = anywhere('instead|unless|only if|provided');
const LATER_ENDING =
  /^and (?:(?!if |when |while )\S+ )*?(until the (?:start|end) of [a-z ]{3,20} next turn|for \d+ (?:round|minute|hour)s?)\b/;

/** An end among the words that were left unread. Without it, a short effect would last for good. Dice count as their average. */
function endingIn(rest: string): Ending | undefined {
  const [count, sides, unit] = new Scanner(rest).take('for #d# <round|minute|hour>s?') ?? [];
  if (unit) return { lasts: lengthOfTime(Math.floor((Number(count) * (Number(sides) + 1)) / 2), unit) };
  const plain = rest.replace(/^until the (start|end) of its turn/, 'and until the $1 of its next turn');
  const [, later] = LATER_ENDING.exec(plain) ?? [];
  return later ? readEnding(new Scanner(later)) : undefined;
}

/**
 * Gives the line with all that it could read added. The scanner is done only if that was everything. Otherwise a clause is
 * kept only where the words after it cannot have made it conditional.
 */
export function readClauses(scanner: Scanner, line: readonly Part[], setting: Setting): readonly Part[] {
  let now: Progress = { line, subject: setting.subject, only: setting.only, open: line.length };
  let safe = { line, at: scanner.at };
  while (!scanner.isDone) {
    const before = now;
    const next = scanner.attempt(() => readClause(scanner, before, setting));
    if (!next) break;
    now = next;
    const { rest } = scanner;
    // After an end, "or" brings in another.
    const isOtherEnd =
      now.open === now.line.length && /^(?:or|casts a spell) /.test(rest) && !MAY_REACH_BACK.test(rest);
    if (
      !rest ||
      isOtherEnd ||
      (STANDS_APART.test(rest) && (rest.startsWith('and') || !MAY_REACH_BACK.test(rest)))
    )
      safe = { line: now.line, at: scanner.at };
  }
  scanner.at = safe.at;
  const ending = safe.line === now.line ? endingIn(scanner.rest) : undefined;
  return (ending && withEnding(safe.line, ending, now.open)) ?? safe.line;
}
