import type { DisputeEvent } from '../engine/disputes';
import type { Step } from '../engine/step';
import { marksOn } from '../features/campaign/notes';
import { overruledIn, titleOf } from '../rules/facts';
import type { Command } from '../rules/registered';
import { memoize } from '../util/memo';
import { normalized } from '../util/text';
import type { Chronicle, Entry } from './chronicle';
import { gistOf } from './outcome';
import { wordsOf } from './search';

export const RULING_KINDS = {
  amendment: 'Amended',
  overruling: 'Overruled',
  upheld: 'Upheld',
  amends: 'Upheld, with amends',
  note: 'Note',
} as const;

/** A page of the rulings book. */
export interface Precedent {
  kind: keyof typeof RULING_KINDS;
  /** The step that the ruling is about. */
  entry: Entry;
  title: string;
  why: string;
  tags: readonly string[];
  /** What was decided, or what the rules had said. */
  detail: string;
  objections: readonly string[];
}

export interface Contest {
  entry: Entry;
  dispute: DisputeEvent;
}

/** The options that an amendment is tagged with, or else what came of it. */
function detailOf(step: Step): string {
  const { command } = step;
  const options = 'options' in command ? Object.entries(command.options) : [];
  const filed = options.filter(([key]) => command.tags?.includes(key));
  const gist = command.amended?.how === 'amends' ? gistOf(step, '') : gistOf(step);
  return filed.map(([key, value]) => `${key} ${value.replace('-', '−')}`).join(', ') || gist;
}

function precedentsAt(chronicle: Chronicle, entry: Entry): Precedent[] {
  const { step } = entry;
  const { command } = step;
  const { amended, overrule, tags = [] } = command;
  const found: Precedent[] = [];
  const title = titleOf(step.facts);
  const objections = overruledIn(step.facts);
  const page = { entry, title, tags, objections: [] };
  const marks = marksOn(command).reverse();
  for (const { how, step: about, was, why, tags: filed } of marks) {
    const isLatest = found.length === 0;
    const isElsewhere = how === 'amends' || how === 'corrected';
    found.push({
      ...page,
      kind: how === 'amends' ? how : 'amendment',
      entry: (isElsewhere && chronicle.find(about)) || entry,
      title: isLatest && how !== 'amends' ? title : was,
      why,
      tags: filed,
      detail: isLatest ? detailOf(step) : 'A later amendment has taken its place.',
    });
  }
  if (overrule && objections.length > 0)
    found.push({ ...page, kind: 'overruling', why: overrule.note, detail: objections.join(' '), objections });
  if (command.type === 'note' && !amended)
    found.push({ ...page, kind: 'note', why: command.text, detail: '' });
  return found;
}

function precedentsIn(chronicle: Chronicle): Precedent[] {
  const precedents = chronicle.notable.flatMap((entry) => precedentsAt(chronicle, entry));
  for (const { type, step, title, why, tags } of chronicle.game.disputes.latestEvents.values()) {
    const entry = type === 'uphold' && chronicle.find(step);
    if (!entry) continue;
    precedents.push({ kind: 'upheld', entry, title, why, tags, detail: gistOf(entry.step), objections: [] });
  }
  return precedents.sort((a, b) => b.entry.index - a.entry.index);
}

function contestsIn(chronicle: Chronicle): Contest[] {
  const flags = [...chronicle.game.disputes.latestEvents.values()].filter(({ type }) => type === 'contest');
  if (flags.length === 0) return [];
  const amendedAt = new Map<string, number>();
  for (const { step, seq } of chronicle.notable.flatMap((entry) => marksOn(entry.step.command)))
    amendedAt.set(step, Math.max(seq, amendedAt.get(step) ?? 0));
  return flags
    .flatMap((dispute): Contest[] => {
      const entry = dispute.seq > (amendedAt.get(dispute.step) ?? 0) && chronicle.find(dispute.step);
      return entry ? [{ entry, dispute }] : [];
    })
    .sort((a, b) => a.entry.index - b.entry.index);
}

/** Caches `work` until a ruling or a contest comes or goes. */
function byEdition<Value>(work: (chronicle: Chronicle) => Value): (chronicle: Chronicle) => Value {
  const cached = memoize((_edition: object, chronicle: Chronicle) => work(chronicle));
  return (chronicle) => cached(chronicle.edition, chronicle);
}

/** The rulings book, latest first. */
export const bookOf = byEdition<readonly Precedent[]>(precedentsIn);

/** The contests that are neither upheld nor amended since. Those of undone steps are left out until a redo. */
export const openContests = byEdition<readonly Contest[]>(contestsIn);

export function searchBook(precedents: readonly Precedent[], text: string): Precedent[] {
  const words = wordsOf(text);
  return precedents.filter(({ kind, title, why, tags, detail }) => {
    const wording = normalized([RULING_KINDS[kind], title, why, detail, ...tags].join(' '));
    return words.every((word) => wording.includes(word));
  });
}

/** An objection without its names and numbers, so that it is the same whoever meets it. */
const shapeOf = (objection: string): string => normalized(objection.replace(/(?<!\S)[\p{Lu}\d−]\S*/gu, ''));

/** The topics of a command, in words that a DM might use as tags. */
export const topicsOf = (command: Command): string[] => [
  command.type === 'act' ? command.action.replace(/^ability /, '') : command.type,
  ...('options' in command ? Object.keys(command.options) : []),
  ...(command.type === 'condition' || command.type === 'clear' ? [normalized(command.name)] : []),
];

/** Earlier rulings on the same kind of question: filed under one of its topics or a word of it, or made against the same objection. */
export function matching(
  precedents: readonly Precedent[],
  { topics, objection }: { topics: readonly string[]; objection?: string },
): Precedent[] {
  const shape = objection && shapeOf(objection);
  const said = ` ${normalized(objection ?? '').replace(/[.,:]/g, '')} `;
  return precedents.filter(
    ({ tags, objections }) =>
      tags.some((tag) => topics.includes(tag) || said.includes(` ${tag} `)) ||
      objections.some((other) => shapeOf(other) === shape),
  );
}
