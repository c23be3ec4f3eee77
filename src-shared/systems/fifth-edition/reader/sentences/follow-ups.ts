/** Reads the sentences that add to an effect once it has been named. */

import { valuesOf } from '../../words/own-parts';
import { withEnding } from './clauses';
import type { Draft, SentenceReader, Understood } from './draft';
import { readEnding, readRepeat, readWhile, type Ending } from './durations';
import { readAim } from './aims';
import { IT, ITS, TARGET } from './phrases';
import { oppositeOf, readProviso } from './provisos';
import { whole } from './scanner';

function end(draft: Draft, ending: Ending | undefined): Understood {
  const line = ending && withEnding(draft.partsOn(draft.line), ending);
  if (line) draft.set(draft.line, line);
  return line && 'whole';
}

/** "These effects last for 1 minute", and "After 1 minute, it succeeds automatically". */
export const readLasting: SentenceReader = (scanner, draft) => {
  const isCap = scanner.take('after(?= \\d+ [a-z]+ it succeeds automatically$)');
  if (
    !isCap &&
    !scanner.take('(this|the|these) (effects?|poison|conditions?|curse|blindness|paralysis) lasts?')
  )
    return undefined;
  const understood = end(draft, readEnding(scanner));
  return understood && (isCap || scanner.isDone ? 'whole' : 'part');
};

/** A repeated save is about the effect that is played, whatever has been said between. */
export const readRepeatedSave: SentenceReader = (scanner, draft) => {
  scanner.take(IT);
  const saveEnds = readRepeat(scanner);
  if (!saveEnds || !(draft.outcomes ?? saveEnds.against) || draft.hasLostTheSave) return undefined;
  return end(draft, { saveEnds }) && (scanner.isDone ? 'whole' : 'part');
};

/** Only the damage is played. That someone can wake a sleeper is left to the DM. */
export const readWaking: SentenceReader = (scanner, draft) => {
  const [wakes] =
    scanner.take(
      `((this|the) effect ends( for ${IT})?|${IT} <wakes>( up)?) (early )?(if|when) ${IT} takes (any )?damage`,
    ) ?? [];
  const parts = draft.partsOn(draft.line);
  const sleep = parts.findLastIndex((part) => part.kind === 'condition' && part.name === 'unconscious');
  if (wakes === undefined || (wakes && sleep < 0)) return undefined;
  const line = withEnding(parts, { endsOn: 'damage' }, Math.max(0, sleep));
  if (line) draft.set(draft.line, line);
  return line && (scanner.isDone ? 'whole' : 'part');
};

const OF_A_DRAIN = whole(
  `(this|the) reduction( to ${ITS} hp maximum)? lasts until ${IT} (finishes|completes) a long rest|${IT} dies if (this|the) (effect|attack|reduction) reduces its hp maximum to 0|${IT} dies if its hp maximum is reduced to 0`,
);

const AFTER_THE_FIGHT = whole(
  `an? [a-z ]{1,30} (slain|killed|reduced to 0 hp) (by|in) this .* rises (the following (night|sunset)|[\\dd]+ (hours?|days?) later) .*`,
);

/** What the rules already do, or what comes only after the fight. */
export const readRestatement: SentenceReader = ({ text }, draft) => {
  const isDrain = draft
    .partsOn(draft.line)
    .some((part) => valuesOf(part, 'drain') ?? valuesOf(part, 'lower maximum'));
  return (isDrain && OF_A_DRAIN.test(text)) || AFTER_THE_FIGHT.test(text) ? 'whole' : undefined;
};

/** An effect with no roll: "Each creature within 5 feet takes 3 (1d6) fire damage". */
export const readPlainEffect: SentenceReader = (scanner, draft) => {
  if (draft.isPlayed || draft.isUnsure) return undefined;
  const aim = readAim(scanner);
  if (!aim) return undefined;
  const { hasTarget } = draft;
  draft.hasTarget = true;
  const understood = draft.readInto('effect', scanner);
  if (understood) draft.aimAt(aim);
  else draft.hasTarget = hasTarget;
  return understood;
};

/** Any other run of clauses. It goes with the hit or the failed save before it, unless it is about the user alone. */
export const readMore: SentenceReader = (scanner, draft) => {
  const isTied = scanner.attempt(() => readWhile(scanner)) !== undefined;
  scanner.at = 0;
  if (draft.isUnsure && !isTied) return undefined;
  if (scanner.take(`(${IT} )?otherwise`)) {
    const only = draft.lastProviso && oppositeOf(draft.lastProviso);
    return only ? draft.readInto(draft.line, scanner, only) : undefined;
  }
  const [label] = scanner.take('<hit or miss|miss|on a miss>') ?? [];
  if (label)
    return draft.activity.test === 'attack'
      ? draft.readInto(label.startsWith('hit') ? 'effect' : 'miss', scanner)
      : undefined;
  if (scanner.sees('you (can )?(moves?|fly|flies|swims?|teleports?)'))
    return draft.readInto('effect', scanner);
  if (!draft.hasTarget && scanner.sees(TARGET)) return undefined;
  const only = readProviso(scanner);
  // A proviso is judged before the line is played, so it cannot ask about what the line itself gives.
  const given = draft
    .partsOn(draft.line)
    .flatMap((part) => (part.kind === 'condition' ? `if ${part.name}` : []));
  if (only && (given.includes(only) || !draft.hasTarget)) return undefined;
  const understood = draft.readInto(draft.line, scanner, only);
  if (understood) draft.lastProviso = only;
  return understood;
};
