/** Reads an effect that grows worse: a save at the end of the next turn, and what failing that one too brings. */

import { omit, pick } from 'es-toolkit';
import type { Part } from '../../../../model/activity';
import type { Worse } from '../../../../model/duration';
import { readClauses } from './clauses';
import type { Draft, SentenceReader } from './draft';
import { isLasting, readEnding } from './durations';
import { CONDITION, IT, OR_WOKEN } from './phrases';
import { readOutcome } from './saves';
import { Scanner, whole } from './scanner';

const NEXT_TURN = 'the end of its next turn';
const ONCE_MORE = [
  whole(
    `(<.+> and|${IT}) (must )?repeats? the save at ${NEXT_TURN}( if it is still ${CONDITION})?( ending the effect on itself on a success)?`,
  ),
  whole(`<.+ until ${NEXT_TURN}> (at which point|when) ${IT} (must )?repeats? the save`),
];

export const readSecondSave: SentenceReader = (scanner, draft, sentence) => {
  const found = ONCE_MORE.map((pattern) => pattern.exec(scanner.text)).find(Boolean);
  if (!found || !draft.outcomes || draft.hasLostTheSave) return undefined;
  const [, first] = found;
  const understood = first ? readOutcome(new Scanner(first), draft, sentence) : 'whole';
  draft.hasLostTheSave = true;
  if (understood === 'whole') draft.awaited = sentence.printed;
  return understood;
};

function setWorse(draft: Draft, worse: Worse): boolean {
  const parts = draft.partsOn(draft.line);
  // The save decides the matter, so the first effect must still be there when it is made.
  draft.set(
    draft.line,
    parts.map((part) =>
      isLasting(part) ? ({ ...omit(part, ['lasts']), saveEnds: { worse } } as Part) : part,
    ),
  );
  return parts.some(isLasting);
}

const INSTEAD = new RegExp(` instead of the ${CONDITION} condition`);

export const readSecondOutcome: SentenceReader = (scanner, draft) => {
  if (!draft.awaited) return undefined;
  if (scanner.take(`on a success the effect ends( on ${IT})?$`)) return 'whole';
  if (!scanner.take('second (on a )?failure|on a (second )?failure')) return undefined;
  const rest = new Scanner(scanner.rest.replace(INSTEAD, ''));
  const [part, ...others] = readClauses(rest, [], { subject: 'target', speeds: {}, hasSave: true });
  if (
    part?.kind !== 'condition' ||
    others.length > 0 ||
    (part.only ?? part.self ?? part.ongoing ?? part.endsOn)
  )
    return undefined;
  if (!setWorse(draft, { ...pick(part, ['name', 'lasts']), ...(part.saveEnds && { saveEnds: true }) }))
    return undefined;
  draft.awaited = undefined;
  return rest.isDone ? 'whole' : 'part';
};

/** Once an effect has grown worse, a sentence on how it ends is about the worse one. */
export const readEndOfWorse: SentenceReader = (scanner, draft) => {
  const worse = draft.partsOn(draft.line).find(({ saveEnds }) => saveEnds?.worse)?.saveEnds?.worse;
  if (!worse) return undefined;
  if (scanner.take(`this effect ends( for ${IT})? if it takes (any )?damage`)) {
    if (worse.name === 'unconscious') scanner.take(OR_WOKEN);
    setWorse(draft, { ...worse, damageEnds: true });
    return scanner.isDone ? 'whole' : 'part';
  }
  const lasts = scanner.take('after') && readEnding(scanner)?.lasts;
  return lasts && scanner.take('it succeeds automatically$') && setWorse(draft, { ...worse, lasts })
    ? 'whole'
    : undefined;
};
