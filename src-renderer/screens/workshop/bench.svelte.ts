import { dequal } from 'dequal';
import type { RawFields } from '#shared/forms/values';
import { EditRun } from '#shared/log/edit-run';
import type { Campaign } from '#shared/prep/binder';
import { duplicateDesign, findDesigns, keepDesign } from '#shared/prep/designs';
import type { Unkept } from '#shared/prep/drafts';
import { designsOf, kindsOf, type Design } from '#shared/prep/workshop';
import type { DesignType } from '#shared/rules/system/designs';
import { onceFor } from '#shared/util/memo';
import type { Session } from '../../state/session.svelte';
import { autosave } from '../../ui/autosave.svelte';
import type { Drafts } from '../../ui/drafts.svelte';

/** What is open in the Workshop. A design which cannot be kept yet is logged as a draft, and so is not lost. */
class Bench {
  readonly kinds: readonly DesignType[];
  search: string = $state('');
  problem: string | null = $state(null);
  /** Rises as another design is opened, but not as a new one is first kept, which must leave its form alone. */
  opened: number = $state(0);
  #kindKey: string = $state('');
  /** Null while a new design is being written. */
  #picked: string | null = $state('');
  /** What the form holds while the DM is in a field, since keeping a design tidies its text. */
  #typing: Unkept | null = $state.raw(null);
  #run = new EditRun();
  readonly #drafts: Drafts;

  constructor(private readonly session: Session) {
    this.kinds = kindsOf(session.system);
    this.#drafts = session.prep.drafts;
    const unfinished = this.kinds.find(({ key }) => this.#drafts.get(`new ${key}`));
    if (unfinished) [this.#kindKey, this.#picked] = [unfinished.key, null];
  }

  get kind(): DesignType | undefined {
    return this.kinds.find(({ key }) => key === this.#kindKey) ?? this.kinds[0];
  }

  get #all(): readonly Design[] {
    return this.kind ? designsOf(this.session.prep.campaign, this.kind.key).all : [];
  }

  get listed(): Design[] {
    return findDesigns(this.#all, this.search);
  }

  get design(): Design | undefined {
    return this.isNew ? undefined : (this.#all.find(({ id }) => id === this.#picked) ?? this.listed[0]);
  }

  get isNew(): boolean {
    return this.#picked === null;
  }

  get #draftKey(): string {
    return this.design?.id ?? `new ${this.kind?.key}`;
  }

  get raw(): RawFields {
    const draft = this.#typing ?? this.#drafts.get(this.#draftKey)?.design;
    const kept = this.design?.raw;
    return draft && dequal(draft.over, kept ?? null) ? draft.raw : (kept ?? {});
  }

  set raw(raw: RawFields) {
    autosave.typingIn(this.keep);
    this.#typing = { raw, over: this.design?.raw ?? null };
    // Its new name may take it out of the list that the search has found.
    this.#picked = this.design?.id ?? null;
    autosave.soon(this.#keepSoFar);
    this.problem = null;
  }

  pick(id: string | null): void {
    this.keep();
    [this.#picked, this.problem] = [id, null];
    this.opened++;
  }

  show(kindKey: string, id: string = ''): void {
    this.keep();
    [this.#kindKey, this.search] = [kindKey, ''];
    this.pick(id);
  }

  reveal(id: string): void {
    const kind = this.kinds.find(({ key }) => designsOf(this.session.prep.campaign, key).get(id));
    if (kind) this.show(kind.key, id);
  }

  step(by: 1 | -1): void {
    const next = this.listed[this.listed.findIndex(({ id }) => id === this.design?.id) + by];
    if (next) this.pick(next.id);
  }

  /** `work` gives the id of the design to show. */
  #change(work: (campaign: Campaign, kind: DesignType) => string): void {
    const { kind } = this;
    if (kind) this.problem = this.session.prep.change((campaign) => (this.#picked = work(campaign, kind)));
  }

  /** Keeps what is typed as the design or, failing that, as a draft. Gives the problem, or null. */
  readonly #keepSoFar = (): string | null => {
    const { kind, design, raw, session } = this;
    if (!this.#typing || !kind) return null;
    const key = this.#draftKey;
    const problem = EditRun.during(this.#run, () =>
      session.prep.change(
        (campaign) => (this.#picked = keepDesign(campaign, kind, session.state.house, raw, design?.id)),
      ),
    );
    this.#typing = { raw, over: this.design?.raw ?? null };
    this.#drafts.set(key, problem === null ? null : { design: this.#typing });
    return problem;
  };

  /** For when the DM has finished with a field. */
  readonly keep = (): void => {
    if (!this.#typing) return;
    this.problem = this.#keepSoFar();
    this.#stopTyping();
  };

  #stopTyping(): void {
    this.#typing = null;
    this.#run = new EditRun();
    autosave.cancel(this.#keepSoFar);
  }

  duplicate(): void {
    this.keep();
    const { raw, design } = this;
    if (design)
      this.#change((campaign, kind) => duplicateDesign(campaign, kind, this.session.state.house, raw));
  }

  remove(): void {
    const { design } = this;
    this.#stopTyping();
    this.#drafts.set(this.#draftKey, null);
    if (!design) return this.pick('');
    this.#change((campaign, { key }) => {
      designsOf(campaign, key).remove(`Delete ${design.raw.name}`, design.id);
      return design.id;
    });
  }
}

export const benchOf = onceFor((session: Session) => new Bench(session));
