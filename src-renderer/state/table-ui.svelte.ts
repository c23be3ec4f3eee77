import type { Component } from 'svelte';
import type { Die } from '#shared/dice/die';
import type { Tile } from '#shared/grid/geometry';
import { isHero, type Creature } from '#shared/model/creature';
import { everyoneIn } from '#shared/model/state';
import type { Command } from '#shared/rules/registered';
import type { Offer } from '#shared/tactics/offer-words';
import type { AnyFormDraft } from '../ui/form-draft.svelte';
import type { Aim, Stroke } from './aim';
import type { Notices } from './notices.svelte';
import { Reader } from './reader.svelte';
import type { Selection } from './selection.svelte';
import { IN_THE_PAST, type Session } from './session.svelte';

/** A component that is open beside the field. `TableUi` checks the props against the component as it opens it. */
export interface Panel {
  component: Component<never>;
  props: object;
  /** Gives the `creature` prop. The panel is hidden while there is no such creature. */
  subject?(): Creature | undefined;
}

/** The props as an argument, which may be left out where the component needs none. */
export type PropsArgument<Props> = Record<never, never> extends Props ? [props?: Props] : [props: Props];

/** The Table's open panel, with its form and its targeting. None of this is in the log. */
export class TableUi {
  panel: Panel | null = $state.raw(null);
  aim: Aim | null = $state.raw(null);
  /** Each pick adds a target or takes one away, as if Shift were held. */
  picksSeveral: boolean = $state(false);
  /** The first key of a target's two, while the second is awaited. */
  firstKey: string = $state('');
  /** The draft of the panel or question that is showing. */
  form: { draft: AnyFormDraft; escapeClears: boolean } | null = $state.raw(null);
  /** The figure that is being explained, as it was after `count` steps. */
  why: { creature: string; topic: string; count: number } | null = $state.raw(null);
  /** The tile under the pointer, and the drag that a panel has taken. */
  hover: Tile | null = $state.raw(null);
  stroke: Stroke | null = $state.raw(null);
  /** The turn that is offered to a foe, and the revision of the session that it was worked out for. */
  lastOffer: { revision: number; offer: Offer } | null = $state.raw(null);
  readonly reader = new Reader();

  constructor(
    readonly session: Session,
    readonly selection: Selection,
    readonly notices: Notices,
  ) {}

  get offer(): Offer | undefined {
    const { session, lastOffer } = this;
    const isCurrent = lastOffer?.revision === session.revision && !session.pending && !session.isPast;
    return isCurrent ? lastOffer.offer : undefined;
  }

  /** The creature whose stat block is showing. Picking a target does not take the block away from whoever acts. */
  get shown(): Creature | undefined {
    const { aim, selection, session } = this;
    return aim?.actor ?? ((selection.isAimedAt && session.active) || selection.focused);
  }

  /** A click on a creature, or its letter. */
  pick(id: string, adding: boolean): void {
    if (this.aim?.oncreature) return this.aim.oncreature(id);
    const isOneOfSeveral = adding || this.picksSeveral;
    if (isOneOfSeveral) this.selection.toggle(id);
    else this.selection.select([id]);
    this.selection.isAimedAt = this.aim !== null;
    if (!isOneOfSeveral) this.aim?.onpick?.();
  }

  askWhy(creature: string, topic: string): void {
    this.why = { creature, topic, count: this.session.past ?? this.session.steps.length };
  }

  open<Props extends object>(component: Component<Props>, ...[props]: PropsArgument<NoInfer<Props>>): void {
    this.#open({ component, props: props ?? {} });
  }

  /** Opens a panel about one creature, which it is given afresh after every step. */
  openFor<Props extends { creature: Creature }>(
    id: string,
    component: Component<Props>,
    ...[props]: PropsArgument<Omit<NoInfer<Props>, 'creature'>>
  ): void {
    const subject = (): Creature | undefined => everyoneIn(this.session.state).find((each) => each.id === id);
    this.#open({ component, props: props ?? {}, subject });
  }

  /** Opens a panel, or closes it if it is open. `problem` is the reason that it cannot be opened now, if any. */
  toggle(component: Component, problem: string | false = false): void {
    if (this.isOpen(component)) this.close();
    else if (problem) this.notices.say(problem);
    else this.open(component);
  }

  /** Opens a panel that plays nothing, which is therefore allowed in the past too. */
  show(panel: Panel): void {
    if (this.#isWaiting()) return;
    this.session.pending = null;
    this.notices.say(null);
    this.panel = panel;
  }

  close(): void {
    this.panel = null;
  }

  isOpen(component: Component<never>): boolean {
    return this.panel?.component === component;
  }

  /** The props of the open panel, if it is this one. */
  propsOf<Props extends object>(component: Component<Props>): Props | undefined {
    return this.isOpen(component) ? (this.panel?.props as Props) : undefined;
  }

  /** Steps back once: out of an explanation, then a question, a panel, the past, and lastly the selection. */
  escape(): void {
    const { session } = this;
    if (!this.why && this.form?.escapeClears) this.form.draft.clear();
    if (this.why) this.why = null;
    else if (session.pending && !session.isPast) session.pending = null;
    else if (this.panel) this.close();
    else if (session.isPast) session.past = null;
    else this.selection.select([]);
    this.notices.say(null);
  }

  /** Plays a command that has no form to show its problem in. */
  send(command: Command): void {
    if (!this.#isWaiting()) this.notices.say(this.play(command));
  }

  /** Plays a command from outside the open panel, which closes and keeps its draft. Returns the problem, or null. */
  play(command: Command, rolls?: Die[]): string | null {
    const problem = this.session.send(command, { rolls });
    if (problem === null) this.close();
    if (problem === null && command.type === 'act') this.selection.isAimedAt = true;
    return problem;
  }

  /** Plays a panel's command and closes the panel, or gives the problem for the panel to show. */
  submit(command: Command, rolls?: Die[]): string | null {
    const problem = this.play(command, rolls);
    if (problem === null) this.form?.draft.clear();
    return problem;
  }

  acceptOffer(): void {
    const { session, notices } = this;
    if (this.#isWaiting()) return;
    if (session.active && isHero(session.active) && !session.isPast)
      return notices.say('A hero’s turn is not offered.');
    const problem = session.playTurn();
    if (problem === null) this.close();
    notices.say(problem);
  }

  #open(panel: Panel): void {
    if (this.session.isPast) this.notices.say(IN_THE_PAST);
    else this.show(panel);
  }

  /** A stray key must not throw away a move or a roll that is half made. */
  #isWaiting(): boolean {
    const waiting = this.session.pending?.kind === 'question';
    if (waiting) this.notices.say('Answer the question first, or press Esc to take the action back.');
    return waiting;
  }
}
