import { dequal } from 'dequal';
import { range } from 'es-toolkit';
import { SvelteSet } from 'svelte/reactivity';
import type { Chapter } from '#shared/history/chapters';
import { nextNight, nightNumberOf } from '#shared/nights/pages';
import type { Campaign } from '#shared/prep/binder';
import { nightNote, NOTE_KINDS, notesOf, startNote, type Note } from '#shared/prep/notes';
import type { Holdings } from '#shared/search/hit';
import { filteredNotes, searchAmong, type NoteFilter } from '#shared/search/note-list';
import { onceFor } from '#shared/util/memo';
import type { Session } from '../../state/session.svelte';
import { autosave } from '../../ui/autosave.svelte';

const EVERYTHING: NoteFilter = { group: 'all' };

/** What the Notes screen lists and shows. It outlives the screen, so that following a link does not lose the DM's place. */
export class Notebook {
  filter: NoteFilter = $state.raw(EVERYTHING);
  search: string = $state('');
  /** The id of a note that was just started, whose title is ready to be typed over. */
  fresh: string | null = $state(null);
  /** Whether a field of the page has the focus. */
  isTyping: boolean = $state(false);
  /** What is being dragged to a folder. */
  dragged: { note: Note } | { folder: string } | null = $state.raw(null);
  /** The paths of the folders whose own folders are shown. */
  readonly unfolded = new SvelteSet<string>();
  #trail: { ids: readonly string[]; at: number } = $state.raw({ ids: [], at: -1 });
  #lastHoldings: Holdings | undefined;

  constructor(private readonly session: Session) {}

  /** The campaign for the lists. It stands still while the DM types, so that a save never goes through every note. */
  readonly settled: Holdings = $derived.by(
    () => (this.isTyping && this.#lastHoldings) || (this.#lastHoldings = this.session.holdings),
  );

  readonly nights: Chapter[] = $derived.by(() =>
    this.settled.chronicle.chapters.filter(({ kind }) => kind === 'night'),
  );
  /** The next night has its page too, for the plan. */
  readonly nightNumbers: number[] = $derived(range(1, nextNight(this.settled.chronicle) + 1));
  readonly #filtered: Note[] = $derived(filteredNotes(this.settled, this.filter, this.nightNumbers));
  readonly listed: string[] = $derived(searchAmong(this.settled, this.#filtered, this.search));

  /** Until one is chosen, or once it is deleted, this is the first in the list. An empty notebook shows none. */
  readonly shown: Note | undefined = $derived.by(() => {
    const chosen = this.noteWithId(this.#trail.ids[this.#trail.at]);
    const isEmpty = (): boolean => notesOf(this.settled.campaign).all.length === 0;
    return chosen ?? (isEmpty() ? undefined : this.noteWithId(this.listed[0]));
  });

  /** A stored note, or the blank page of a game night. */
  noteWithId(id: string | undefined): Note | undefined {
    if (id === undefined) return undefined;
    const night = nightNumberOf({ id });
    return notesOf(this.session.prep.campaign).get(id) ?? (night ? nightNote(night) : undefined);
  }

  isFilteredBy(filter: NoteFilter): boolean {
    return dequal(filter, this.filter);
  }

  open(id: string): void {
    const { ids, at } = this.#trail;
    if (ids[at] === id) return;
    const { shown } = this;
    if (shown?.id !== id) this.#leavePage();
    const before = at < 0 && shown && shown.id !== id ? [shown.id] : ids.slice(0, at + 1);
    this.#trail = { ids: [...before, id], at: before.length };
  }

  /** Opens a note, and lists everything if the list lacks it. */
  reveal(id: string): void {
    this.open(id);
    if (!this.listed.includes(id)) this.listEverything();
  }

  listEverything(): void {
    this.filter = EVERYTHING;
    this.search = '';
  }

  /** Keeps listing a folder that has been renamed or moved, or one inside it. */
  followFolder(from: string, to: string): void {
    if ('folder' in this.filter && `${this.filter.folder}/`.startsWith(`${from}/`))
      this.filter = { folder: to + this.filter.folder.slice(from.length) };
  }

  /** Opens the next note of the list, or the one before. */
  step(by: 1 | -1): void {
    const { listed } = this;
    const id = listed.at((listed.indexOf(this.shown?.id ?? '') + by) % listed.length);
    if (id !== undefined) this.open(id);
  }

  canGo(by: 1 | -1): boolean {
    return this.#nextInTrail(by) >= 0;
  }

  /** Goes forward or back among the notes that have been opened. */
  go(by: 1 | -1): void {
    const at = this.#nextInTrail(by);
    if (at < 0) return;
    this.#leavePage();
    this.#trail = { ...this.#trail, at };
  }

  /** Opens the note whose id `make` gives. Returns the reason for a refusal, or null. */
  add(make: (campaign: Campaign) => string): string | null {
    this.#leavePage();
    let id = '';
    const problem = this.session.prep.change((campaign) => (id = make(campaign)));
    if (problem === null) this.reveal(id);
    return problem;
  }

  /** Starts a note with the folder, tag or kind that is listed, ready to be written. Returns as `add` does. */
  start(given: Partial<Omit<Note, 'id'>> = {}): string | null {
    const { filter } = this;
    const kind = NOTE_KINDS.find((group) => this.isFilteredBy({ group }));
    const listed = 'group' in filter ? { kind } : 'tag' in filter ? { tags: [filter.tag] } : filter;
    const problem = this.add((campaign) => startNote(campaign, { ...listed, ...given }));
    if (problem === null) this.fresh = this.shown?.id ?? null;
    return problem;
  }

  #leavePage(): void {
    autosave.finish();
    this.fresh = null;
    this.isTyping = false;
  }

  /** Passes over notes that have been deleted. Gives -1 where there is none. */
  #nextInTrail(by: 1 | -1): number {
    const { ids, at } = this.#trail;
    const isBeyond = (id: string, place: number): boolean =>
      Math.sign(place - at) === by && id !== this.shown?.id && this.noteWithId(id) !== undefined;
    return by > 0 ? ids.findIndex(isBeyond) : ids.findLastIndex(isBeyond);
  }
}

export const notebookOf = onceFor((session: Session) => new Notebook(session));
