import { createContext } from 'svelte';
import type { RawFields } from '#shared/forms/values';
import type { Scenery } from '#shared/grid/battlefield';
import type { Tile } from '#shared/grid/geometry';
import type { Creature, Side } from '#shared/model/creature';
import { findCreature, inTurnOrder, stageOf, type FightStage } from '#shared/model/state';
import type { Command } from '#shared/rules/registered';
import type { Action } from '#shared/rules/system/actions';
import type { Offer } from '#shared/tactics/offer-words';
import { Camera } from '../map/camera.svelte';
import { Staging } from '../screens/table/scenes/staging.svelte';
import type { AnyFormDraft } from '../ui/form-draft.svelte';
import type { Aim, Stroke } from './aim';
import type { Focus } from './focus.svelte';
import { Review } from './review/review.svelte';
import { IN_THE_PAST, type Session } from './session.svelte';

export type Panel =
  | { kind: 'action'; action: Action<unknown>; actor: string; options?: RawFields }
  | { kind: 'roll'; actor?: string; options?: RawFields }
  | { kind: 'group'; action?: string; options?: RawFields; against?: string[] }
  | { kind: 'scene' | 'sceneFight' }
  | { kind: 'amount'; type: 'damage' | 'heal' | 'temp'; digits?: string }
  | { kind: 'add'; side?: Side }
  | { kind: 'time'; how: 'wait' | 'rest' | 'day' }
  | { kind: 'afflict'; spreading?: RawFields }
  | { kind: 'nurse'; creature: string; affliction: string }
  | { kind: 'edit'; creature: string }
  | { kind: 'room'; room: string }
  | { kind: 'door'; door: string }
  | { kind: 'fog' | 'march' | 'spoils' }
  | { kind: 'ability'; creature: string; raw?: RawFields }
  | { kind: 'condition' | 'abilities' | 'sheet' | 'paint' | 'measure' | 'traps' | 'note' };

const NOTICE_MS = 6000;

/** What the DM has in hand at the table: the selection and the open panel. None of it is in the log. */
export class Desk {
  panel: Panel | null = $state.raw(null);
  aim: Aim | null = $state.raw(null);
  /** The draft of the panel or question that is showing. */
  form: { draft: AnyFormDraft; escapeClears: boolean } | null = $state.raw(null);
  notice: string | null = $state(null);
  readonly review: Review;
  readonly camera = new Camera();
  readonly staging = new Staging();
  /** The tile under the pointer, and the drag that a panel has taken. */
  hover: Tile | null = $state.raw(null);
  stroke: Stroke | null = $state.raw(null);
  /** The turn that is offered to a foe, and the revision of the session that it was worked out for. */
  worked: { revision: number; offer: Offer } | null = $state.raw(null);
  #picked: string[] = $state.raw([]);
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly session: Session,
    readonly focus: Focus,
  ) {
    this.review = new Review(this);
  }

  get isPast(): boolean {
    return this.session.past !== null;
  }

  get stage(): FightStage {
    return stageOf(this.session.state);
  }

  get order(): Creature[] {
    return inTurnOrder(this.session.state);
  }

  get active(): Creature | undefined {
    return findCreature(this.session.state, this.session.state.fight.active);
  }

  get offer(): Offer | undefined {
    const { session, worked } = this;
    return worked?.revision === session.revision && !session.pending && !this.isPast
      ? worked.offer
      : undefined;
  }

  get selected(): Creature[] {
    return this.#picked.flatMap((id) => findCreature(this.session.state, id) ?? []);
  }

  get selectedIds(): string[] {
    return this.selected.map(({ id }) => id);
  }

  get selectedScenery(): Scenery[] {
    return this.#picked.length === 0
      ? []
      : (this.session.state.field?.scenery.filter(({ id }) => this.#picked.includes(id)) ?? []);
  }

  /** All that is selected, scenery too. */
  get targets(): { id: string; name: string }[] {
    return [...this.selected, ...this.selectedScenery];
  }

  /** Whose sheet is showing. */
  get focused(): Creature | undefined {
    return this.selected.at(-1) ?? this.active;
  }

  /** The selection or, where that is empty, whoever has the turn. */
  get subjects(): Creature[] {
    return this.selected.length > 0 ? this.selected : [this.active ?? []].flat();
  }

  select(ids: string[]): void {
    this.#picked = ids;
  }

  toggle(id: string): void {
    this.select(
      this.#picked.includes(id) ? this.#picked.filter((other) => other !== id) : [...this.#picked, id],
    );
  }

  /** A click on a creature, or its letter. */
  pick(id: string, adding: boolean): void {
    if (adding) return this.toggle(id);
    this.select([id]);
    this.aim?.onpick?.();
  }

  moveSelection(by: 1 | -1, extending: boolean): void {
    const { order } = this;
    const from = order.findIndex(({ id }) => id === this.focused?.id);
    const to = order.at(from < 0 ? Math.min(0, by) : (from + by) % order.length);
    if (to) this.select([...(extending ? this.selectedIds.filter((id) => id !== to.id) : []), to.id]);
  }

  /** A stray key must not throw away a move or a roll that is half made. */
  #isWaiting(): boolean {
    const waiting = this.session.pending?.kind === 'question';
    if (waiting) this.say('Answer the question first, or press Esc to take the action back.');
    return waiting;
  }

  open(panel: Panel): void {
    if (this.isPast && panel.kind !== 'sheet') return this.say(IN_THE_PAST);
    if (this.#isWaiting()) return;
    this.session.pending = null;
    this.notice = null;
    this.panel = panel;
  }

  /** Steps back once: out of a question, then a panel, then the selection. */
  escape(): void {
    if (!this.review.why && this.form?.escapeClears) this.form.draft.clear();
    if (this.review.why) this.review.why = null;
    else if (this.session.pending && !this.isPast) this.session.pending = null;
    else if (this.panel) this.panel = null;
    else if (this.isPast) this.review.replay.leave();
    else this.select([]);
    this.notice = null;
  }

  say(notice: string | null): void {
    this.notice = notice;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => (this.notice = null), NOTICE_MS);
  }

  /** Plays a command that has no form to show its problem in. */
  send(command: Command): void {
    if (!this.#isWaiting()) this.say(this.play(command));
  }

  /** Plays a command that is not the open panel's own. The panel closes and keeps its draft. Gives the problem, or null. */
  play(command: Command): string | null {
    const problem = this.session.send(command);
    if (problem === null) this.panel = null;
    return problem;
  }

  acceptOffer(): void {
    if (this.#isWaiting()) return;
    if (this.active?.side === 'party' && !this.isPast) return this.say('Only a foe’s turn is offered.');
    const problem = this.session.playTurn();
    if (problem === null) this.panel = null;
    this.say(problem);
  }

  /** Plays a panel's command and closes the panel, or gives the problem for the panel to show. */
  submit(command: Command): string | null {
    const problem = this.play(command);
    if (problem === null) this.form?.draft.clear();
    return problem;
  }
}

export const [getDesk, setDesk] = createContext<Desk>();
