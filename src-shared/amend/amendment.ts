import type { DiceSource } from '../dice/rolls';
import { sameOutcome } from '../history/outcome';
import type { Amended, Command } from '../play/commands';
import type { Decision } from '../play/decide';
import { stamped } from '../play/fight';
import type { Game } from '../play/game';
import { tagged } from '../play/notes';
import type { AnswerSource, ChoiceQuestion } from '../play/questions';
import { stageOf, type PlayState } from '../play/state';
import { opensFight, PLAY_FOLD, titleOf, type Step } from '../play/step';
import { refuse, type Refused } from '../refusal';
import { Rerun, type Setting } from './rerun';
import { NOTHING_GIVEN, type Given, type Played, type Row } from './rows';
import { keepingSecrets } from './secrets';

/** What the DM does to the step at `index`. An inserted step goes before it. */
export type Edit = { index: number; why?: string; tags?: readonly string[] } & (
  | { kind: 'remove' }
  | {
      kind: 'change' | 'insert';
      command: Command;
      /** Each may be asked the same thing more than once. */
      replacing?: { dice: DiceSource; answers: AnswerSource };
    }
);

export interface Terms {
  /** What the ids of new steps start with. Dice that were given for a new creature fit only while it stays the same. */
  stem?: string;
  given?: Given;
  /** Rolls what is missing and takes every usual answer, as in a script. */
  unattended?: DiceSource;
  /** Stops at the end of the step's own fight, whose difference can then be carried into the present. */
  withinFight?: boolean;
}

export interface Amendment {
  kind: 'amendment';
  keep: number;
  /** The first is the step that the DM edited. */
  rows: [Row, ...Row[]];
  /** How the rules decided that step, and what they asked in it. */
  edited: Exclude<Decision, Refused>;
  asked: { question: ChoiceQuestion; answer: string }[];
  /** The rows that tell another story than they did. */
  changed: ReadonlySet<Row>;
  /** The table after the last of the rows. */
  played: PlayState;
  amended: PlayState;
  /** The same steps under today's rules with nothing edited, where any was played under others. */
  today?: { steps: ReadonlyMap<string, Step | null>; state: PlayState };
}

const HOW = { change: 'changed', insert: 'inserted', remove: 'removed' } as const;

export const isWaiting = ({ rows }: Amendment): boolean => rows.some(({ fate }) => fate === 'waiting');

/** Whether a later fight has been fought since the step at `index`, or is being fought. */
export function isInOlderFight(game: Game, index: number): boolean {
  const { state } = game;
  const latest = state.fight.number - (stageOf(state) === 'setup' ? 1 : 0);
  return game.stateAfter(index + 1).fight.number < latest;
}

function playedFrom(game: Game, index: number, withinFight: boolean): { played: Played[]; end: PlayState } {
  const played: Played[] = [];
  let before = game.stateAfter(index);
  for (let step = game.steps[index]; step; step = game.steps[index + played.length]) {
    if (withinFight && played.length > 0 && opensFight(step)) break;
    played.push({ step, before });
    before = PLAY_FOLD.apply(before, step);
  }
  return { played, end: before };
}

function underTodaysRules(setting: Setting, played: readonly Played[]): Amendment['today'] {
  const [first] = played;
  if (!first || played.every(({ step }) => step.rulesVersion === setting.system.rulesVersion))
    return undefined;
  const rerun = new Rerun({ ...setting, given: { ...setting.given, calls: {} } }, first.before, played);
  rerun.follow(played);
  const decided = rerun.rows.filter(({ fate }) => fate !== 'waiting');
  return { steps: new Map(decided.map(({ key, amended }) => [key, amended])), state: rerun.state };
}

/** What an edit would lead to. Nothing is written. */
export function previewAmendment(game: Game, edit: Edit, terms: Terms = {}): Amendment | Refused {
  const { given = NOTHING_GIVEN, unattended, withinFight = false, stem = game.nextId } = terms;
  const { played, end } = playedFrom(game, edit.index, withinFight);
  const [first, ...later] = played;
  if (!first || edit.index === 0)
    return { kind: 'refusal', reason: 'That step cannot be amended.', overrulable: false };

  const { step, before } = first;
  const was = titleOf(step.facts);
  const amended: Amended = {
    how: HOW[edit.kind],
    step: step.id,
    was,
    seq: game.journal.nextSeq,
    why: edit.why?.trim() ?? '',
  };
  const asTyped: Command = edit.kind === 'remove' ? { type: 'void', title: was } : edit.command;
  const inserting = edit.kind === 'insert';
  const command = inserting ? asTyped : keepingSecrets(game, edit.index, asTyped);
  const setting: Setting = {
    system: game.system,
    given,
    unattended,
    stem,
    resumable: !withinFight,
  };
  const asked = new Map<string, Amendment['asked'][number]>();

  const rerun = new Rerun(setting, before, played);
  const edited = rerun.begin(inserting ? `between ${game.steps[edit.index - 1]?.id} ${step.id}` : step.id, {
    id: inserting ? `${stem}-0` : step.id,
    command: { ...stamped(command, before), ...tagged(edit.tags ?? []), amended },
    original: inserting ? null : step,
    replacing: edit.kind === 'remove' ? undefined : edit.replacing,
    onanswer: (question, answer) => asked.set(question.key, { question, answer }),
  });
  if (edited.kind === 'refusal') return edited;
  rerun.follow(inserting ? played : later);

  const rows = rerun.rows as Amendment['rows'];
  return {
    kind: 'amendment',
    keep: edit.index,
    rows,
    edited,
    asked: [...asked.values()],
    changed: new Set(
      rows.filter((row) => !row.played || !row.amended || !sameOutcome(row.played, row.amended)),
    ),
    played: end,
    amended: rerun.state,
    today: underTodaysRules(setting, played),
  };
}

/** One commit, and so one undo. */
export function applyAmendment(game: Game, amendment: Amendment): void {
  if (isWaiting(amendment)) refuse('It still needs dice or an answer.');
  game.rewrite(
    amendment.keep,
    amendment.rows.flatMap(({ amended }) => amended ?? []),
  );
}

/** The step as today's rules alone would have it, where they would have it otherwise. Null where they would refuse it. */
export function driftOf({ today }: Amendment, { key, played }: Row): Step | null | undefined {
  const step = today?.steps.get(key);
  return played && step && sameOutcome(played, step) ? undefined : step;
}

/** Every call that was made and every step that went, in words. */
export function remarksOn(amendment: Amendment): string[] {
  return amendment.rows.flatMap((row) => {
    const title = `“${titleOf(row.played?.facts ?? [])}”`;
    const remarks = row.matters.map(({ kind, text, call }) => {
      if (kind === 'turn')
        return call.kind === 'pass' ? text.replace(/( to take)?\.$/, ', and passes.') : text;
      return `${call.kind === 'skip' ? 'Skipped' : call.kind === 'force' ? 'Forced' : 'Kept'} ${title}. ${text}`;
    });
    if (row.because) remarks.unshift(`Skipped ${title}. ${row.because}`);
    if (driftOf(amendment, row) !== undefined)
      remarks.push(`${title} differs under today’s rules, edit or no edit.`);
    return remarks;
  });
}
