/** Amendment edits a past step, plays the later ones again with their own dice, and puts each conflict to the DM. */

import type { DiceSource } from '../dice/die';
import type { Decision } from '../engine/decide';
import type { Game } from '../engine/game';
import type { Step } from '../engine/step';
import type { Piece } from '../log/reuse';
import type { PlayState } from '../model/state';
import { titleOf } from '../rules/facts';
import type { AnswerSource, ChoiceQuestion } from '../rules/questions';
import type { Command } from '../rules/registered';
import { stamped } from '../rules/rounds/fight';
import { refuse, type Refused } from '../util/refusal';
import { sameData } from '../util/same-data';
import { marked, type Grounds } from './marks';
import { Rerun, type Setting } from './rerun';
import { NOTHING_GIVEN, type Given, type Row } from './rows';
import { keepingSecrets } from './secrets';
import { Tail } from './tail';

/**
 * The DM's edit of the step at `index`. An inserted step goes before it. Amends leave it as it is, and are made in the
 * present.
 */
export type Edit = Grounds & { index: number } & (
    | { kind: 'remove' }
    | {
        kind: 'change' | 'insert' | 'amends';
        command: Command;
        /** The dice and answers that replace the step's own. Either source may be asked the same thing more than once. */
        replacing?: { dice: DiceSource; answers: AnswerSource };
      }
  );

export interface Terms extends Pick<Setting, 'roll'> {
  /** The start of every new step's id. Dice that were given for a new creature fit only while this stays the same. */
  stem?: string;
  given?: Given;
  /** Rolls what is missing and takes every usual answer, as in a script. */
  unattended?: DiceSource;
}

export interface Amendment {
  kind: 'amendment';
  edit: Edit;
  keep: number;
  /** The first is the step that the DM edited. */
  rows: [Row, ...Row[]];
  /** How many steps follow the rows and stand as played, because the table is by then as it was. */
  rest: number;
  /** How many steps may still have to be played again, in a preview that was paused. */
  left: number;
  /** How the rules decided the edited step, and what they asked in it. */
  edited: Exclude<Decision, Refused>;
  asked: { question: ChoiceQuestion; answer: string }[];
  /** The table at the end of the log. */
  played: PlayState;
  amended: PlayState;
}

const HOW = { change: 'changed', insert: 'inserted', remove: 'removed', amends: 'amends' } as const;

export const isWaiting = ({ rows, left }: Amendment): boolean =>
  left > 0 || rows.some(({ fate }) => fate === 'waiting');

/** How many steps stay before the one that an edit makes. */
export const keptBy = ({ steps }: Game, { kind, index }: Pick<Edit, 'kind' | 'index'>): number =>
  kind === 'amends' ? steps.length : index;

/** A preview works until it is done, or until `pauses` says so. Calling it again goes on from there. */
export type Preview = (pauses?: () => boolean) => Amendment | Refused;

/** Starts working out what an edit would lead to. Nothing is written. */
export function startPreview(game: Game, edit: Edit, terms: Terms = {}): Preview {
  const { given = NOTHING_GIVEN, unattended, stem = game.nextId } = terms;
  const step = game.steps[edit.index];
  if (!step || edit.index === 0)
    return () => ({ kind: 'refusal', reason: 'That step cannot be amended.', overrulable: false });

  const keep = keptBy(game, edit);
  const tail = new Tail(game, keep);
  const roll: Setting['roll'] = unattended
    ? (_row, dice) => dice.flatMap((die) => unattended(die) ?? [])
    : terms.roll;
  const rerun = new Rerun({ system: game.system, given, roll, unattended: !!unattended, stem }, tail);
  const asTyped: Command =
    edit.kind === 'remove' ? { type: 'void', title: titleOf(step.facts) } : edit.command;
  const original = edit.kind === 'change' || edit.kind === 'remove' ? step : null;
  const asked = new Map<string, Amendment['asked'][number]>();
  const edited = rerun.begin(original ? step.id : `between ${game.steps[keep - 1]?.id} ${step.id}`, {
    // The id of a step that is played now holds its record's number, by which History dates it.
    id: original?.id ?? (edit.kind === 'amends' ? stem : `${stem}-0`),
    command: stamped(original ? keepingSecrets(game, edit.index, asTyped) : asTyped, rerun.state),
    original,
    replacing: edit.kind === 'remove' ? undefined : edit.replacing,
    onanswer: (question, answer) => asked.set(question.key, { question, answer }),
  });
  if (edited.kind === 'refusal') return () => edited;

  const played = game.state;
  return (pauses) => {
    while (rerun.left > 0) {
      rerun.advance();
      if (pauses?.()) break;
    }
    const { rows, left, rejoinedAt } = rerun;
    return {
      kind: 'amendment',
      edit,
      keep,
      rows: [...rows] as Amendment['rows'],
      rest: tail.end - (rejoinedAt ?? tail.end),
      left,
      edited,
      asked: [...asked.values()],
      played,
      amended: rejoinedAt === null ? rerun.state : played,
    };
  };
}

/** Works out the whole of what an edit would lead to. */
export const previewAmendment = (game: Game, edit: Edit, terms?: Terms): Amendment | Refused =>
  startPreview(game, edit, terms)();

/** Whether two forms of a step differ in nothing but the rules that they were decided under. */
const isSameStep = (a: Step, b: Step): boolean =>
  sameData(a.facts, b.facts) && sameData(a.rolls, b.rolls) && sameData(a.command, b.command);

function pieceOf({ played, amended, index }: Row): Piece<Step> | [] {
  if (!amended) return [];
  return played && index !== undefined && isSameStep(played, amended)
    ? { from: index, count: 1 }
    : { step: amended };
}

/** Stores an amendment as one commit, and so one undo. Only the steps that have changed are stored again. */
export function applyAmendment(game: Game, amendment: Amendment, grounds: Grounds = amendment.edit): void {
  const { edit, keep, rows, rest } = amendment;
  const [{ amended }, ...later] = rows;
  const about = game.steps[edit.index];
  if (!amended || !about || isWaiting(amendment)) refuse('It still needs dice or an answer.');
  game.rewrite(keep, [
    { step: marked(amended, { how: HOW[edit.kind], about, seq: game.journal.nextSeq }, rows, grounds) },
    ...later.flatMap(pieceOf),
    { from: game.steps.length - rest, count: rest },
  ]);
}

/** Every call that was made and every step that went, in words. */
export function remarksOn(amendment: Amendment): string[] {
  return amendment.rows.flatMap((row) => {
    if (row.conflicts.length === 0 && !row.because && row.drift === undefined) return [];
    const title = `“${titleOf(row.played?.facts ?? [])}”`;
    const remarks = row.conflicts.map(({ kind, text, ifPassed = text, call }) => {
      if (kind === 'turn') return call.kind === 'pass' ? ifPassed : text;
      return `${call.kind === 'skip' ? 'Skipped' : call.kind === 'force' ? 'Forced' : 'Kept'} ${title}. ${text}`;
    });
    if (row.because) remarks.unshift(`Skipped ${title}. ${row.because}`);
    if (row.drift !== undefined) remarks.push(`${title} differs under today’s rules, edit or no edit.`);
    return remarks;
  });
}
