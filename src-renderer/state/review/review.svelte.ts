// The review folder holds the state for looking at and changing the past: replay, the History screen and amendments.

import { remarksOn } from '#shared/amend/amendment';
import { type Step } from '#shared/engine/step';
import { latestResultIn } from '#shared/history/latest';
import type { Contest } from '#shared/history/rulings';
import { editFrom } from '#shared/language/edit';
import type { Rewrite } from '#shared/language/parse';
import { onceFor } from '#shared/util/memo';
import { reasonAgainst } from '#shared/util/refusal';
import type { Notices } from '../notices.svelte';
import type { Session } from '../session.svelte';
import type { TableUi } from '../table-ui.svelte';
import { HistoryBrowser } from './browser.svelte';
import { Draft } from './draft.svelte';
import type { Grounds } from './grounds.svelte';
import { Replay } from './replay.svelte';

const MOST_TURNS_PASSED_OVER = 12;

/** Cached, because every row of the log asks at every step, and a long campaign can have thousands of open contests. */
const contestedIn = onceFor<readonly Contest[], ReadonlySet<Step | undefined>>(
  (contests) => new Set(contests.map(({ entry }) => entry.step)),
);

/** The replay, the selected step, and the amendment that is being drafted. */
export class Review {
  readonly replay: Replay;
  readonly browser: HistoryBrowser;
  draft: Draft | null = $state.raw(null);
  #chosen: { index: number; newest: Step | undefined } | null = $state.raw(null);
  #pastBeforeDraft: number | null = null;

  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    private readonly table: TableUi,
  ) {
    this.replay = new Replay(session, table);
    this.browser = new HistoryBrowser(session);
  }

  get #newest(): Step | undefined {
    return this.session.steps[this.replay.count - 1];
  }

  /** The index of the step that was clicked in the log. It is forgotten once another step is the newest. */
  get chosen(): number | null {
    return this.#chosen && this.#chosen.newest === this.#newest ? this.#chosen.index : null;
  }

  set chosen(index: number | null) {
    this.#chosen = index === null ? null : { index, newest: this.#newest };
  }

  /** The step that the keys amend and contest. */
  get selectedIndex(): number {
    return this.chosen ?? this.latestIndex;
  }

  /** The step of the latest result or, in the past, the step that is showing. */
  get latestIndex(): number {
    const { steps, past, first } = this.session;
    if (past !== null) return past - 1;
    const recent = steps.slice(Math.max(first, steps.length - MOST_TURNS_PASSED_OVER));
    const found = latestResultIn(recent);
    return found < 0 ? steps.length - 1 : steps.length - recent.length + found;
  }

  /** Call when the screen changes. History always counts as the past, even when it shows the latest step. */
  reset(inHistory: boolean): void {
    this.#leaveDraft();
    this.table.why = null;
    this.chosen = null;
    if (inHistory) this.replay.seek(this.replay.count);
    else this.replay.leave();
  }

  isContested(step: Step | undefined): boolean {
    return contestedIn(this.session.contests).has(step);
  }

  toggleContest(index: number): void {
    const { session } = this;
    const step = session.steps[index];
    if (!step || index === 0) return this.notices.say('There is nothing to contest yet.');
    const type = this.isContested(step) ? 'withdraw' : 'contest';
    this.notices.say(session.contest((disputes) => disputes.move(type, step)));
  }

  rewind(): void {
    const { count } = this.replay;
    this.replay.pause();
    this.notices.say(this.session.rewrite((game) => game.rewind(count)));
  }

  /** Opens an amendment of a step. `edit` prepares the draft if it is to be anything but a plain change. */
  amend(index: number, edit?: (draft: Draft) => void): void {
    const { session } = this;
    if (index === 0) this.notices.say('The first step cannot be amended.');
    else if (index > session.first) {
      const draft = new Draft(session, index);
      edit?.(draft);
      this.#open(draft);
    } else if (!session.earlier.hasMore)
      this.notices.say(reasonAgainst(() => session.game.stepNumbered(index + 1)));
    else
      void session.earlier
        .read()
        .then(() =>
          session.earlier.problem ? this.notices.say(session.earlier.problem) : this.amend(index, edit),
        );
  }

  /** Opens the form for a new step that compensates for an earlier one, which stays as it was played. */
  makeAmends(index: number, { why, tagsText }: Grounds): void {
    this.amend(index, (draft) => {
      draft.isAdopted = true;
      draft.kind = 'amends';
      draft.grounds.tagsText = tagsText;
      draft.why = why || draft.why;
    });
  }

  /** Applies an `amend` or `insert` line at once, unless it leaves the DM something to decide. */
  amendByLine(rewrite: Rewrite): string | null {
    const { session } = this;
    const index = rewrite.number - 1;
    if (index === 0 || index >= session.steps.length) return `Step ${rewrite.number} cannot be amended.`;
    session.game.stepNumbered(rewrite.number);
    const { edit, play } = editFrom(session.game, index, rewrite);
    const draft = new Draft(session, index);
    draft.adopt(edit, play);
    const { preview } = draft;
    if (preview.kind === 'refusal' && !preview.overrulable) return preview.reason;
    if (preview.kind === 'refusal' || draft.obstacle || remarksOn(preview).length > 0) {
      this.#open(draft);
      return null;
    }
    this.draft = null;
    return draft.apply();
  }

  closeDraft(): void {
    this.#leaveDraft();
    this.session.past = this.#pastBeforeDraft;
  }

  #leaveDraft(): void {
    const { draft } = this;
    if (draft && this.session.prep.drafts.get(draft.id))
      this.notices.say(
        `Your amendment is kept as a draft. Amend step ${draft.index + 1} again to go on with it.`,
      );
    this.draft = null;
  }

  #open(draft: Draft): void {
    if (!this.draft) this.#pastBeforeDraft = this.session.past;
    this.replay.seek(draft.index);
    this.draft = draft;
    this.table.why = null;
    this.table.close();
    this.notices.say(null);
  }
}
