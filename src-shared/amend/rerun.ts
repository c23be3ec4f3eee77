import type { Die, DieKey } from '../dice/die';
import { COMMANDS } from '../engine/commands';
import type { Decision } from '../engine/decide';
import { commandTypeOf, PLAY_FOLD, type Step } from '../engine/step';
import { sameOutcome } from '../history/outcome';
import type { TurnStamp } from '../model/command';
import { findCreature, type PlayState } from '../model/state';
import { beginsTurn } from '../rules/facts';
import { usualAnswers } from '../rules/questions';
import type { Command } from '../rules/registered';
import { isNobodysTurn, sameTurn, stamped, turnStampOf } from '../rules/rounds/fight';
import { systemIn } from '../rules/system/definable';
import type { RuleSystem } from '../rules/system/system';
import { sameData } from '../util/same-data';
import { asMeant, withoutStaleGroups } from './intent';
import { maskIn } from './masking';
import { decideOrObject } from './objections';
import { driftOf, isOldAndUntouched } from './older-rules';
import { inputsOf, redecide, type Inputs, type Retrial } from './redecide';
import { endsAttackersTurn, followsRowAttack, isRowAttack } from './row-attacks';
import type { Call, CallKind, Conflict, Given, Played, Row } from './rows';
import { hidesWhatIsNew, hidesWhatStays, stillHiding } from './secrets';
import { leavesFight, type Tail } from './tail';
import { TurnDice } from './turn-dice';
import { bringForward, canAct, isPauseToCome, isSamePause, isStillToCome, turnKey } from './turn-order';

export interface Setting {
  system: RuleSystem;
  given: Given;
  /** Rolls the dice that a row needs and never had. Without it, they are asked for. */
  roll?(row: string, dice: readonly DieKey[]): Die[];
  /** Nobody is there to ask, as in a script, so each choice is the usual one. */
  unattended?: boolean;
  /** The start of every added step's id. */
  stem: string;
}

/** The usual difference between two tables, and far quicker to find than by comparing all of both. */
const differInHp = (ours: PlayState, theirs: PlayState): boolean =>
  ours.creatures.some(({ hp }, at) => hp !== theirs.creatures[at]?.hp);

/**
 * Plays steps again on a table that has changed under them, and notes each thing that is the DM's call. It stops once the
 * table is as it was played, since the rest would come out the same.
 */
export class Rerun {
  readonly rows: Row[] = [];
  state: PlayState;
  /** The index of the first step that stands as played with all that follow it, once the table has rejoined. */
  rejoinedAt: number | null = null;
  /** The fate of the remaining steps, once a question or the DM's call has stopped the re-run. */
  #halt: 'waiting' | 'dropped' | null = null;
  /** The row that began the present turn, for as long as nobody has acted in it. */
  #idleSince: Row | null = null;
  /** The current fight's steps, in the order in which they are now played. `#at` is the next one. */
  #queue: Played[] = [];
  #at = 0;
  #movedUntil = 0;
  #turnDice = new TurnDice([]);
  /** How many of the tail's steps have been dealt with. */
  #done = 0;
  /** The last step that has to be played again even on a table that has rejoined. */
  #mustReach = -1;
  /** The stretch's last step as it was played. */
  #last: Played | undefined;
  /** Whether the open turn had to be ended, because its place has moved up. */
  #endedOpenTurn = false;

  constructor(
    private readonly setting: Setting,
    private readonly tail: Tail,
  ) {
    this.state = tail.stateBefore(tail.from);
    this.#takeStretch();
  }

  /** How many steps may still have to be played again. */
  get left(): number {
    return this.rejoinedAt === null ? this.tail.end - this.tail.from - this.#done : 0;
  }

  /** Plays the step that the DM has edited. A refusal of it adds no row. */
  begin(key: string, retrial: Retrial): Decision {
    const decision = this.#settle(key, retrial);
    if (decision.kind === 'refusal') return decision;
    const played = retrial.original ? this.#queue[this.#at++] : undefined;
    const row = this.#open(key, played);
    this.#record(row, decision);
    if (played) this.#noteDrift(row, played);
    return decision;
  }

  /** Deals with the next step, or with a turn that comes before it. */
  advance(): void {
    if (this.#halt) return this.#leaveOutRest();
    if (this.#at === this.#queue.length) this.#takeStretch();
    const next = this.#queue[this.#at];
    if (!next) return;
    if (this.#hasRejoined(next)) return void (this.rejoinedAt = next.index);

    const now = turnStampOf(this.state);
    const wanted = next.step.command.turn;
    const system = this.#system;
    const isEarly = wanted
      ? !sameTurn(now, wanted) && isStillToCome(system, this.state, wanted)
      : isPauseToCome(system, this.state, next.before);
    if (isEarly && isNobodysTurn(this.state) && this.#passPause()) return;
    if (isEarly && now) {
      const moved = bringForward(this.#queue, this.#at, now);
      this.#movedUntil = Math.max(this.#movedUntil, this.#at + moved);
      if (moved > 0 || this.#pass(now)) return;
    }
    if (now && this.#wakes(next) && this.#callTurn(now, 'can now act, and has a turn', ' to take')) return;
    const row = this.#replay(next);
    if (this.#at++ < this.#movedUntil) row.moved = true;
  }

  /** The rules of the amended table, as far as it has been played. */
  get #system(): RuleSystem {
    return systemIn(this.setting.system, this.state);
  }

  /** The turn in which the fight was left, or still stands. */
  get #openTurn(): TurnStamp | undefined {
    const last = this.#last;
    return last && turnStampOf(this.tail.stateBefore(last.index + (leavesFight(last.step) ? 0 : 1)));
  }

  #takeStretch(): void {
    const stretch = this.tail.takeStretch();
    this.#queue = stretch.slice();
    this.#at = 0;
    this.#movedUntil = 0;
    this.#turnDice = new TurnDice(stretch);
    this.#last = stretch.at(-1);
    this.#endedOpenTurn = false;
  }

  #hasRejoined({ index, before }: Played): boolean {
    if (index <= this.#mustReach || differInHp(this.state, before) || !sameData(this.state, before))
      return false;
    // Where turns have changed places, the steps that are left must be just those that followed.
    if (!this.#queue.slice(this.#at).every((each, at) => each.index === this.tail.from + this.#done + at))
      return false;
    this.#mustReach = this.tail.lastIndexWhere(
      (step) => hidesWhatIsNew(step, this.rows) || this.#corrects(step),
    );
    return index > this.#mustReach;
  }

  /** Whether this step is a format 1 correction of the very step that is being amended. */
  #corrects(step: Step): boolean {
    if (commandTypeOf(step) !== 'correct') return false;
    const { command } = step;
    return (
      command.type === 'correct' && !command.inserted && command.amended?.step === this.rows[0]?.played?.id
    );
  }

  /** Leaves out the remaining steps, but keeps any that hid something which stays, so that no secret is revealed. */
  #leaveOutRest(): void {
    for (const step of [...this.#queue.splice(this.#at).map(({ step }) => step), ...this.tail.rest]) {
      const row = this.#open(step.id, { step });
      row.fate = this.#halt ?? 'waiting';
      if (row.fate !== 'dropped' || !hidesWhatStays(step, this.rows)) continue;
      const command = stillHiding(step, this.state, this.rows);
      const decision = this.#settle(row.key, { id: step.id, command, original: step });
      if (decision.kind === 'step') this.#record(row, decision);
    }
  }

  #open(key: string, played?: { step: Step; index?: number }): Row {
    const { step = null, index } = played ?? {};
    const row: Row = {
      key,
      played: step,
      index,
      amended: null,
      before: this.state,
      fate: 'skipped',
      changed: true,
      conflicts: [],
    };
    this.rows.push(row);
    if (played) this.#done++;
    return row;
  }

  #record(row: Row, decision: Exclude<Decision, { kind: 'refusal' }>): void {
    if (decision.kind === 'question') {
      row.question = decision.question;
      row.fate = this.#halt = 'waiting';
      return;
    }
    const { step, state } = decision;
    step.command = stamped(step.command, row.before);
    this.#keep(row, step, state);
  }

  #keep(row: Row, step: Step, state: PlayState): void {
    row.amended = step;
    row.fate = 'kept';
    this.state = state;
    row.changed = !row.played || !sameOutcome(row.played, step);
    if (isRowAttack(step)) this.#idleSince = null;
    else if (step.facts.some(beginsTurn)) this.#idleSince = row;
    else if (step.command.type === 'act') this.#idleSince = null;
  }

  #noteDrift(row: Row, played: Played): void {
    const spare = row.amended ? [inputsOf(row.amended)] : [];
    if (row.fate !== 'waiting') row.drift = driftOf(this.setting.system, played, spare);
  }

  /** Decides a step with every die and answer that there is for it. */
  #settle(key: string, { id, command, original, replacing, onanswer }: Retrial): Decision {
    const { given, roll, unattended } = this.setting;
    const system = this.#system;
    const retrial = {
      id,
      original,
      replacing,
      onanswer,
      arrivals: this.tail.arrivals,
      command: withoutStaleGroups(system, this.state, command),
    };
    // Most steps need nothing but their own dice and answers.
    const plain =
      given.dice[key] || given.answers[key] ? undefined : redecide(system, this.state, retrial, []);
    if (plain && plain.kind !== 'question') return plain;
    const lenders: Step[] = [];
    const supplied = { dice: [...(given.dice[key] ?? [])], answers: { ...given.answers[key] } };
    for (;;) {
      const spare: Inputs[] = [...lenders.map(inputsOf), supplied];
      const decision = redecide(system, this.state, retrial, spare);
      if (decision.kind !== 'question') return decision;
      const { question } = decision;
      const lender = this.#turnDice.holderFor(decision);
      if (lender && lender.id !== retrial.original?.id && !lenders.includes(lender)) lenders.push(lender);
      else if (question.kind === 'choice') {
        if (!unattended) return decision;
        supplied.answers[question.key] = usualAnswers(question) ?? '';
      } else {
        const dice = roll?.(key, question.dice) ?? [];
        if (dice.length < question.dice.length) return decision;
        supplied.dice.push(...dice);
      }
    }
  }

  /** Puts a conflict to the DM, and gives the call that stands on it. */
  #put(row: Row, conflict: Omit<Conflict, 'options' | 'call'>, offered: (CallKind | false)[]): Call {
    const options = offered.filter((each) => each !== false);
    const made = this.setting.given.calls[conflict.key];
    const call = made && options.includes(made.kind) ? made : { kind: options[0] ?? 'skip' };
    row.conflicts.push({ ...conflict, options, call });
    if (call.kind === 'resume') this.#halt = 'dropped';
    return call;
  }

  /** Whether this step only ends a turn in which the creature could do nothing, and now could. */
  #wakes({ step, before }: Played): boolean {
    const system = this.#system;
    return (
      this.#idleSince !== null &&
      step.command.type === 'next' &&
      sameTurn(step.command.turn, turnStampOf(this.state)) &&
      !canAct(systemIn(system, before), before) &&
      canAct(system, this.state)
    );
  }

  /** Asks whether a creature takes a turn that it lacked. Says whether play resumes there. */
  #callTurn(turn: TurnStamp, what: string, ending: string = ''): boolean {
    const row = this.#idleSince ?? this.rows.at(-1);
    const news = `${findCreature(this.state, turn.creature)?.name ?? 'Someone'} ${what}`;
    const conflict = {
      key: `turn ${turnKey(this.state, turn)}`,
      kind: 'turn',
      text: `${news}${ending}.`,
      ifPassed: `${news}, and passes.`,
    } as const;
    const call = row && this.#put(row, conflict, ['pass', 'resume']);
    this.#idleSince = null;
    return call?.kind === 'resume';
  }

  /** Goes on from a pause that stands in the way of the later steps. Says whether it could. */
  #passPause(): boolean {
    const { number, roundsBegun, position } = this.state.fight;
    const key = `pass ${number} ${roundsBegun} ${position.join(' ')}`;
    const id = `${this.setting.stem}-${this.rows.length}`;
    const decision = this.#settle(key, { id, command: { type: 'next' }, original: null });
    if (decision.kind === 'refusal') return false;
    this.#record(this.#open(key), decision);
    return true;
  }

  /** Ends a turn that stands in the way of the later steps. Says whether it could. */
  #pass(turn: TurnStamp): boolean {
    const key = `pass ${turnKey(this.state, turn)}`;
    const id = `${this.setting.stem}-${this.rows.length}`;
    const decision = this.#settle(key, { id, command: { type: 'next', turn }, original: null });
    if (decision.kind === 'refusal') return false;
    const wasOpen = sameTurn(turn, this.#openTurn);
    this.#endedOpenTurn ||= wasOpen;
    if (
      followsRowAttack(this.rows) ||
      !this.#callTurn(turn, wasOpen ? 'was still acting, and now comes earlier' : 'now has a turn')
    )
      this.#record(this.#open(key), decision);
    return true;
  }

  #replay(played: Played): Row {
    const { step, before } = played;
    const row = this.#open(step.id, played);
    const { turn, type } = step.command;
    const displaced = turn !== undefined && !sameTurn(turn, turnStampOf(this.state));
    const system = this.#system;
    const meant = asMeant(system, played, this.state);
    let command = stillHiding({ command: meant, facts: step.facts }, this.state, this.rows);

    if (type === 'next' && isNobodysTurn(before) && !isSamePause(this.state, before))
      return Object.assign(row, { because: 'That pause does not come.' });
    if (displaced && type === 'next') {
      if (!endsAttackersTurn(this.rows, played, this.state))
        return Object.assign(row, { because: 'That turn does not come.' });
      command = { ...command, turn: turnStampOf(this.state) };
    }
    const { recordsTurn } = COMMANDS[type];
    if (displaced && (typeof recordsTurn === 'function' ? recordsTurn(command as never) : recordsTurn)) {
      const text = `It was entered in ${findCreature(before, turn.creature)?.name ?? 'somebody'}’s turn, which does not come.`;
      if (this.#put(row, { key: `stray ${step.id}`, kind: 'stray', text }, ['keep', 'skip']).kind === 'skip')
        return row;
    }
    if (this.#corrects(step)) {
      const text = 'It made up for the step that you are amending, which would now count twice.';
      if (
        this.#put(row, { key: `correction ${step.id}`, kind: 'stray', text }, ['skip', 'keep']).kind ===
        'skip'
      )
        return row;
    }
    const mask = maskIn(system, command, before, this.state);
    if (mask) {
      const { kind } = this.#put(row, { key: `mask ${step.id}`, kind: 'mask', text: mask.text }, [
        'keep',
        !!mask.carried && 'carry',
        'skip',
      ]);
      if (kind === 'skip') return row;
      if (kind === 'carry') command = mask.carried ?? command;
    }

    if (!displaced && command === step.command && isOldAndUntouched(system, played, this.state)) {
      this.#keep(row, step, PLAY_FOLD.apply(this.state, step));
      return row;
    }
    const decision = decideOrObject({
      row,
      original: step,
      command,
      displaced,
      run: (changes) =>
        this.#settle(row.key, {
          id: step.id,
          command: changes ? ({ ...command, ...changes } as Command) : command,
          original: step,
        }),
      put: (key, text, offered) => this.#put(row, { key, kind: 'illegal', text }, offered),
    });
    const overshoots =
      type === 'next' &&
      this.#endedOpenTurn &&
      (decision?.state.fight.roundsBegun ?? 0) > (this.#openTurn?.count ?? 0);
    if (overshoots) row.because = 'Play had not reached the next round, so this turn stays open.';
    else if (decision) this.#record(row, decision);
    else if (this.#halt) row.fate = this.#halt;
    this.#noteDrift(row, played);
    return row;
  }
}
