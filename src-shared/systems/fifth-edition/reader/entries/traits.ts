/** Reads a trait: what is always at work, what happens by itself, and what is really a bonus action. */

import { omit } from 'es-toolkit';
import type { Activity } from '../../../../model/activity';
import { playedOf } from '../../../../rules/activity-text/played';
import { valuesOf } from '../../words/own-parts';
import { readAim } from '../sentences/aims';
import { Draft } from '../sentences/draft';
import type { Sentence } from '../sentences/plain';
import { readSentence } from '../sentences/prose';
import { Scanner } from '../sentences/scanner';
import { readCharge } from './charges';
import type { Context, Entry } from './context';
import { asText, readDeed } from './deeds';
import { withoutBonusAction } from './limits';
import { PASSIVE_READERS } from './passives';
import { startsWithOccasion } from './triggers';

function readPassive({ base, sentences, heading }: Entry): Activity | undefined {
  const draft = new Draft({ ...base, passive: true });
  for (const sentence of sentences)
    if (readSentence(draft, sentence, PASSIVE_READERS) !== 'whole') draft.note(sentence.printed);
  if (!draft.isPlayed || heading.limits.length > 0) return undefined;
  if (heading.inLair) draft.note(heading.inLair);
  const passive = draft.finished();
  // These two are the only passives whose uses the rules count.
  const isCounted = passive.effect?.some(
    (part) => valuesOf(part, 'legendary resistance') ?? valuesOf(part, 'relentless'),
  );
  if (isCounted || !base.uses) return passive;
  return base.uses.back === 'turn' ? omit(passive, ['uses']) : undefined;
}

function setsOff({ plain }: Sentence): boolean {
  const scanner = new Scanner(plain);
  scanner.take('[a-z]{3} save dc \\d+');
  return startsWithOccasion(plain) || !!readAim(scanner)?.trigger;
}

/** A trait can have several triggers, as a fire aura that also burns attackers does. Each starts a run of sentences. */
function runsOf(sentences: readonly Sentence[]): Sentence[][] {
  const starts = sentences.flatMap((sentence, place) => (setsOff(sentence) ? place : []));
  return [0, ...starts.slice(1)].map((start, place, all) => sentences.slice(start, all[place + 1]));
}

const MOST_TRIGGERS = 3;

function readActing({ base, sentences, heading }: Entry, context: Context): Activity[] | undefined {
  const readRun = (run: readonly Sentence[]): Activity[] =>
    readDeed({ ...base, cost: 'free' }, run, heading.limits, context);
  const runs = runsOf(sentences);
  const apart = runs.length > 1 && runs.length <= MOST_TRIGGERS && !base.uses ? runs.map(readRun).flat() : [];
  const found = apart.length > 0 && apart.every(({ trigger }) => trigger) ? apart : readRun(sentences);
  // What may hang on a condition that was not understood is left to the DM to set off.
  const isDoubtful = (activity: Activity): boolean =>
    heading.limits.length > 0 ||
    !!activity.effect?.some(
      (part) =>
        part.kind === 'note' &&
        /^(?:While|If|When|Unless)\b|\b(?:if|unless|while|only|provided)\b/.test(part.text),
    );
  const acting: Activity[] = found.map((each) => (isDoubtful(each) ? omit(each, ['trigger']) : each));
  return acting.every((each) => each.trigger ?? each.test) ? acting : undefined;
}

export function readTrait(entry: Entry, context: Context): Activity[] {
  const { base, heading, sentences, text } = entry;
  const [first, ...others] = sentences;
  const plain = first && withoutBonusAction(first.plain);
  if (first && (plain ?? base.cost))
    return readDeed(
      { ...base, cost: 'bonus' },
      [{ ...first, plain: plain ?? first.plain }, ...others],
      heading.limits,
      context,
    );
  const passive = readCharge(entry, context) ?? readPassive(entry);
  if (passive) return [passive];
  const acting = readActing(entry, context);
  if (acting?.every((each) => playedOf(each) !== 'text')) return acting;
  // One with uses is used, so that they can be counted.
  return [
    asText(
      { ...base, ...(base.uses ? { cost: 'free' } : { passive: true }) },
      [...heading.limits, text].join(' '),
    ),
  ];
}
