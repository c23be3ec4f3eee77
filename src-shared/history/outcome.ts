import type { Step } from '../engine/step';
import type { Line, LogEntry } from '../model/log-entry';
import { logEntriesOf, titleOf } from '../rules/facts';
import type { Fact } from '../rules/registered';

/** Whether two steps read the same in the log. */
export function sameOutcome(a: Step, b: Step): boolean {
  const ours = logEntriesOf(a.facts);
  const theirs = logEntriesOf(b.facts);
  return (
    ours.length === theirs.length &&
    ours.every(({ text, aside, verdict }, at) => {
      const other = theirs[at];
      return text === other?.text && aside === other.aside && verdict === other.verdict;
    })
  );
}

const begunTurn = ({ facts }: Step): LogEntry | undefined =>
  logEntriesOf(facts).findLast(({ tone }) => tone === 'turn');

/** A step's title. A step that only ends a turn takes the name of the turn that it begins. */
export const headlineOf = (step: Step): string =>
  (step.command.type === 'next' &&
    !step.facts.some((fact) => fact.type === 'named' && fact.eventful) &&
    begunTurn(step)?.text) ||
  titleOf(step.facts);

const harmIn = ({ breakdown }: LogEntry): Line | undefined =>
  breakdown?.flat().findLast(({ tone }) => tone === 'harm');

/** Cuts a step down to what its title, gist and objections are made from. The result cannot be folded. */
export const outlineOf = (step: Step): Step => ({
  ...step,
  rolls: [],
  facts: step.facts.flatMap((fact): Fact | [] => {
    if (fact.type !== 'told') return fact.type === 'named' || fact.type === 'overruled' ? fact : [];
    const harm = harmIn(fact);
    return { ...fact, breakdown: harm && [[harm]] };
  }),
});

function briefly(logEntry: LogEntry, isOnlyRoll: boolean): string {
  const { text, aside, verdict } = logEntry;
  const harm = harmIn(logEntry);
  if (isOnlyRoll && verdict)
    return harm ? `${verdict} for ${harm.value}. ${harm.label}` : [verdict, aside ?? []].flat().join(', ');
  return aside ? `${text}: ${aside}` : text;
}

/**
 * Whether the title says who made the step's first roll. A rest's does not say whose sickness was rolled for, and neither an
 * ability's nor a turn's says who saved.
 */
export const titleNamesItsRoll = ({ command: { type }, facts }: Step): boolean =>
  type !== 'time' && type !== 'study' && (type === 'save' || !logEntriesOf(facts)[0]?.isSave);

/** The outcome of a step in one line, without whatever only repeats `headline`. */
export function gistOf(step: Step, headline: string = headlineOf(step)): string {
  const logEntries = logEntriesOf(step.facts);
  const isOnlyRoll =
    logEntries.filter(({ verdict }) => verdict).length === 1 &&
    headline === headlineOf(step) &&
    titleNamesItsRoll(step);
  return logEntries
    .filter(({ text, aside }) => aside !== undefined || text !== headline)
    .map((logEntry) =>
      logEntry.text === headline
        ? (logEntry.aside ?? '')
        : briefly(logEntry, isOnlyRoll && logEntry === logEntries[0]),
    )
    .reduce((line, part) => (line === '' ? part : `${line}${/[.!?]$/.test(line) ? '' : '.'} ${part}`), '');
}
