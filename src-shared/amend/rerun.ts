import { middlingDice, type DiceSource } from '../dice/rolls';
import type { Command, TurnStamp } from '../play/commands';
import { decide, type Decision } from '../play/decide';
import { givesFloor } from '../play/facts';
import { sameTurn, stamped, turnStampOf } from '../play/fight';
import { usualAnswers } from '../play/questions';
import { findCreature, type PlayState } from '../play/state';
import { overruledIn, PLAY_FOLD, type Step } from '../play/step';
import type { RuleSystem } from '../play/system';
import { isOut } from '../play/turns';
import { maskIn } from './masking';
import { inputsOf, redecide, type Inputs, type Retrial } from './redecide';
import type { Call, CallKind, Given, Matter, Played, Row } from './rows';
import { hidesWhatStays, stillHiding } from './secrets';
import { TurnDice } from './turn-dice';

export interface Setting {
  system: RuleSystem;
  given: Given;
  /** Where this is set nobody is there to ask: it rolls what is missing, and each choice is the usual one. */
  unattended?: DiceSource;
  /** What the ids of added steps begin with. */
  stem: string;
  /** Whether the DM can drop the rest and play on from a step. */
  resumable: boolean;
}

/** The commands with which a DM records by hand what a creature did in its turn. */
const BY_HAND: readonly Command['type'][] = ['damage', 'heal', 'temp', 'condition'];

/** Whether a turn would come if everyone before it passed. Only the system's machine can say, so it is run on. */
function isStillToCome(system: RuleSystem, from: PlayState, wanted: TurnStamp): boolean {
  if (isOut(findCreature(from, wanted.creature))) return false;
  for (let state = from; state.fight.roundsBegun <= wanted.count;) {
    const decision = decide(system, state, 'trial', { type: 'next' }, middlingDice);
    if (decision.kind !== 'step') return false;
    state = decision.state;
    if (sameTurn(turnStampOf(state), wanted)) return true;
  }
  return false;
}

const turnKey = ({ count, creature, beat = '' }: TurnStamp): string => `${count} ${creature} ${beat}`;

const canAct = ({ turnActions }: RuleSystem, state: PlayState): boolean =>
  findCreature(state, state.fight.active)?.life === 'up' &&
  (turnActions.length === 0 || state.fight.actionsLeft.length > 0);

/** Plays steps again on a table that has changed under them, and notes each thing that is the DM's call. */
export class Rerun {
  readonly rows: Row[] = [];
  /** What becomes of the remaining steps, once a question or the DM's call has stopped it. */
  #halt: 'waiting' | 'dropped' | null = null;
  /** The row that began the present turn, for as long as nobody has acted in it. */
  #idleSince: Row | null = null;
  readonly #turnDice: TurnDice;
  /** The turn in which play stood, and whether it now had to be ended because its place has moved up. */
  readonly #openTurn: TurnStamp | undefined;
  #endedOpenTurn = false;

  constructor(
    private readonly setting: Setting,
    public state: PlayState,
    played: readonly Played[],
  ) {
    this.#turnDice = new TurnDice(played);
    const last = played.at(-1);
    this.#openTurn = last && turnStampOf(PLAY_FOLD.apply(last.before, last.step));
  }

  /** Plays the step that the DM has edited. A refusal of it adds no row. */
  begin(key: string, retrial: Retrial): Decision {
    const decision = this.#settle(key, retrial);
    if (decision.kind !== 'refusal') this.#record(this.#open(key, retrial.original), decision);
    return decision;
  }

  follow(tail: readonly Played[]): void {
    const queue = [...tail];
    let [at, movedUntil] = [0, 0];
    for (let next = queue[0]; next && !this.#halt; next = queue[at]) {
      const [now, wanted] = [turnStampOf(this.state), next.step.command.turn];
      if (now && wanted && !sameTurn(now, wanted) && isStillToCome(this.setting.system, this.state, wanted)) {
        const moved = bringForward(queue, at, now);
        movedUntil = Math.max(movedUntil, at + moved);
        if (moved > 0 || this.#pass(now)) continue;
      }
      if (now && this.#wakes(next) && this.#callTurn(now, 'can now act, and has a turn to take.')) continue;
      const row = this.#replay(next);
      if (at++ < movedUntil) row.moved = true;
    }
    for (const { step } of queue.slice(at)) this.#leaveOut(step);
  }

  /** A step after the halt. Dropping the rest of play must not publish what stays, so a step that hid that still stands. */
  #leaveOut(step: Step): void {
    const row = this.#open(step.id, step);
    row.fate = this.#halt ?? 'waiting';
    if (row.fate !== 'dropped' || !hidesWhatStays(step, this.rows)) return;
    const command = stillHiding(step, this.state, this.rows);
    const decision = this.#settle(row.key, { id: step.id, command, original: step });
    if (decision.kind === 'step') this.#record(row, decision);
  }

  #open(key: string, played: Step | null): Row {
    const row: Row = { key, played, amended: null, before: this.state, fate: 'skipped', matters: [] };
    this.rows.push(row);
    return row;
  }

  #record(row: Row, decision: Exclude<Decision, { kind: 'refusal' }>): void {
    if (decision.kind === 'question') {
      row.question = decision.question;
      row.fate = this.#halt = 'waiting';
      return;
    }
    const { step } = decision;
    step.command = stamped(step.command, row.before);
    [row.amended, row.fate, this.state] = [step, 'kept', decision.state];
    if (step.facts.some(givesFloor)) this.#idleSince = row;
    else if (step.command.type === 'act') this.#idleSince = null;
  }

  /** Decides a step with every die and answer that there is for it. */
  #settle(key: string, retrial: Retrial): Decision {
    const { system, given, unattended } = this.setting;
    const lenders: Step[] = [];
    const supplied = { dice: [...(given.dice[key] ?? [])], answers: { ...given.answers[key] } };
    for (;;) {
      const spare: Inputs[] = [...lenders.map(inputsOf), supplied];
      const decision = redecide(system, this.state, retrial, spare);
      if (decision.kind !== 'question') return decision;
      const { question } = decision;
      const lender = this.#turnDice.holderFor(decision);
      if (lender && lender !== retrial.original && !lenders.includes(lender)) lenders.push(lender);
      else if (!unattended) return decision;
      else if (question.kind === 'choice') supplied.answers[question.key] = usualAnswers(question) ?? '';
      else {
        const dice = question.dice.flatMap((die) => unattended(die) ?? []);
        if (dice.length < question.dice.length) return decision;
        supplied.dice.push(...dice);
      }
    }
  }

  /** Puts a matter to the DM, and gives the call that stands on it. */
  #put(row: Row, key: string, kind: Matter['kind'], text: string, offered: (CallKind | false)[]): Call {
    const { given, resumable } = this.setting;
    const options = offered.filter((each): each is CallKind => each && (resumable || each !== 'resume'));
    const made = given.calls[key];
    const call = made && options.includes(made.kind) ? made : { kind: options[0] ?? 'skip' };
    row.matters.push({ key, kind, text, options, call });
    if (call.kind === 'resume') this.#halt = 'dropped';
    return call;
  }

  /** Whether this step only ends a turn in which the creature could do nothing, and now could. */
  #wakes({ step, before }: Played): boolean {
    const { system } = this.setting;
    return (
      this.#idleSince !== null &&
      step.command.type === 'next' &&
      sameTurn(step.command.turn, turnStampOf(this.state)) &&
      !canAct(system, before) &&
      canAct(system, this.state)
    );
  }

  /** Asks whether a creature takes a turn that it lacked. Says whether play resumes there. */
  #callTurn(turn: TurnStamp, what: string): boolean {
    const row = this.#idleSince ?? this.rows.at(-1);
    const text = `${findCreature(this.state, turn.creature)?.name ?? 'Someone'} ${what}`;
    const call = row && this.#put(row, `turn ${turnKey(turn)}`, 'turn', text, ['pass', 'resume']);
    this.#idleSince = null;
    return call?.kind === 'resume';
  }

  /** Ends a turn that stands in the way of the later steps. Says whether it could. */
  #pass(turn: TurnStamp): boolean {
    const key = `pass ${this.state.fight.number} ${turnKey(turn)}`;
    const id = `${this.setting.stem}-${this.rows.length}`;
    const decision = this.#settle(key, { id, command: { type: 'next', turn }, original: null });
    if (decision.kind === 'refusal') return false;
    const wasOpen = sameTurn(turn, this.#openTurn);
    this.#endedOpenTurn ||= wasOpen;
    if (!this.#callTurn(turn, wasOpen ? 'was still acting, and now comes earlier.' : 'now has a turn.'))
      this.#record(this.#open(key, null), decision);
    return true;
  }

  #replay({ step, before }: Played): Row {
    const row = this.#open(step.id, step);
    const { turn, type } = step.command;
    const displaced = turn !== undefined && !sameTurn(turn, turnStampOf(this.state));
    let command = stillHiding(step, this.state, this.rows);

    if (displaced && type === 'next') return Object.assign(row, { because: 'That turn does not come.' });
    if (displaced && BY_HAND.includes(type)) {
      const text = `It was entered in ${findCreature(before, turn.creature)?.name ?? 'somebody'}’s turn, which does not come.`;
      if (this.#put(row, `stray ${step.id}`, 'stray', text, ['keep', 'skip']).kind === 'skip') return row;
    }
    const mask = maskIn(command, before, this.state);
    if (mask) {
      const { kind } = this.#put(row, `mask ${step.id}`, 'mask', mask.text, [
        'keep',
        !!mask.carried && 'carry',
        'skip',
      ]);
      if (kind === 'skip') return row;
      if (kind === 'carry') command = mask.carried ?? command;
    }

    const decision = this.#lawful(row, step, command, displaced);
    const overshoots =
      this.#endedOpenTurn && (decision?.state.fight.roundsBegun ?? 0) > (this.#openTurn?.count ?? 0);
    if (overshoots) row.because = 'Play had not reached the next round, so this turn stays open.';
    else if (decision) this.#record(row, decision);
    else if (this.#halt) row.fate = this.#halt;
    return row;
  }

  /** Decides a step, or as the DM calls it where the rules now object. Gives nothing for one that goes. */
  #lawful(
    row: Row,
    original: Step,
    command: Command,
    displaced: boolean,
  ): Exclude<Decision, { kind: 'refusal' }> | undefined {
    const run = (changes?: Partial<Command>): Decision =>
      this.#settle(row.key, {
        id: original.id,
        command: changes ? ({ ...command, ...changes } as Command) : command,
        original,
      });
    const decision = run();
    let reason = decision.kind === 'refusal' ? decision.reason : undefined;
    const actor = displaced && command.type === 'act' && findCreature(this.state, command.actor);
    if (reason && actor && actor.life !== 'up')
      reason = `${actor.name} is ${actor.life} by then, and this turn does not come.`;
    if (decision.kind !== 'refusal' && command.overrule) {
      // An overruling was given against certain objections, and does not quietly cover new ones.
      const allowed = overruledIn(original.facts);
      const facts = decision.kind === 'step' ? decision.step.facts : decision.facts;
      reason = overruledIn(facts).find((each) => !allowed.includes(each));
    }
    if (reason === undefined) return decision.kind === 'refusal' ? undefined : decision;

    const forcible = decision.kind !== 'refusal' || decision.overrulable;
    const staysForced = decision.kind !== 'refusal' && !displaced;
    const aimed =
      'targets' in command && command.targets.length > 0 && !(displaced && command.type === 'act');
    const offered: (CallKind | false)[] = staysForced
      ? ['force', 'skip', aimed && 'retarget', 'resume']
      : ['skip', aimed && 'retarget', forcible && 'force', 'resume'];
    const { kind, targets } = this.#put(row, `illegal ${original.id}`, 'illegal', reason, offered);
    if (kind === 'skip' || kind === 'resume') return undefined;

    const overrule = command.overrule ?? { note: '' };
    let second = run(kind === 'force' ? { overrule } : { targets });
    if (second.kind === 'refusal' && second.overrulable) {
      const call = this.#put(row, `retargeted ${original.id}`, 'illegal', second.reason, ['skip', 'force']);
      if (call.kind === 'skip') return undefined;
      second = run({ targets, overrule });
    }
    if (second.kind !== 'refusal') return second;
    row.because = second.reason;
    return undefined;
  }
}

/** Moves the steps of a turn that now comes earlier to the head of what is left. Gives how many there are. */
function bringForward(queue: Played[], head: number, now: TurnStamp): number {
  const turnAt = (at: number): TurnStamp | undefined => queue[at]?.step.command.turn;
  let first = head;
  while ((turnAt(first)?.count ?? Infinity) <= now.count && !sameTurn(turnAt(first), now)) first++;
  let end = first;
  while (sameTurn(turnAt(end), now)) end++;
  queue.splice(head, 0, ...queue.splice(first, end - first));
  return end - first;
}
