import { dequal } from 'dequal';
import { EditRun } from '#shared/log/edit-run';
import { bodyOf, type DesignBody } from '#shared/model/design';
import type { Campaign } from '#shared/prep/binder';
import { duplicateDesign, findDesigns, keepDesign } from '#shared/prep/designs';
import type { Unkept } from '#shared/prep/drafts';
import type { Chosen } from '#shared/prep/facet-search';
import { designsOf, kindsOf, type Design } from '#shared/prep/workshop';
import { fittedTo } from '#shared/rules/designs';
import type { DesignType } from '#shared/rules/system/designs';
import { onceFor } from '#shared/util/memo';
import type { Session } from '../../state/session.svelte';
import { autosave } from '../../ui/autosave.svelte';
import type { Drafts } from '../../ui/drafts.svelte';

/** The Workshop's open tab and design. A design that is not valid yet is stored as a draft, so that it is not lost. */
class WorkshopView {
  search: string = $state('');
  chosen: Chosen = $state.raw({});
  problem: string | null = $state(null);
  /**
   * A key for the form, which rises when another design is opened. Saving a new design leaves it alone, to
   * keep the focus.
   */
  opened: number = $state(0);
  #kindKey: string = $state('');
  /** Null while a new design is being written. */
  #picked: string | null = $state('');
  /** The form's text exactly as typed, held while the DM is in a field because saving a design tidies its text. */
  #typing: Unkept | null = $state.raw(null);
  #run = new EditRun();
  readonly #drafts: Drafts;

  constructor(private readonly session: Session) {
    this.#drafts = session.prep.drafts;
    const unfinished = this.kinds.find(({ key }) => this.#drafts.get(`new ${key}`));
    if (unfinished) {
      this.#kindKey = unfinished.key;
      this.#picked = null;
    }
  }

  get kinds(): readonly DesignType[] {
    return kindsOf(this.session.system);
  }

  get kind(): DesignType | undefined {
    return this.kinds.find(({ key }) => key === this.#kindKey) ?? this.kinds[0];
  }

  get #all(): readonly Design[] {
    return this.kind ? designsOf(this.session.prep.campaign, this.kind.key).all : [];
  }

  get listed(): Design[] {
    return findDesigns(this.session.system, this.#all, this.search, this.kind?.facets, this.chosen);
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

  get #kept(): DesignBody | null {
    return this.design ? bodyOf(this.design) : null;
  }

  /** The open design, with whatever has been typed over it. */
  get typed(): DesignBody {
    const { kind } = this;
    const kept = this.#kept;
    const draft = this.#typing ?? this.#drafts.get(this.#draftKey)?.design;
    const isCurrent =
      kind && draft && dequal(draft.over && fittedTo(kind, draft.over), kept && fittedTo(kind, kept));
    return isCurrent ? fittedTo(kind, draft) : (kept ?? { raw: {} });
  }

  set typed(typed: DesignBody) {
    autosave.typingIn(this.keep);
    this.#typing = { ...typed, over: this.#kept };
    // Keep this design open, since a new name may no longer match the search.
    this.#picked = this.design?.id ?? null;
    autosave.soon(this.#keepSoFar);
    this.problem = null;
  }

  pick(id: string | null): void {
    this.keep();
    this.#picked = id;
    this.problem = null;
    this.opened++;
  }

  show(kindKey: string, id: string = ''): void {
    this.keep();
    this.#kindKey = kindKey;
    this.search = '';
    this.chosen = {};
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

  /** Saves the typed text as the design or, if it is not valid, as a draft. Gives the problem, or null. */
  readonly #keepSoFar = (): string | null => {
    const { kind, design, typed, session } = this;
    if (!this.#typing || !kind) return null;
    const key = this.#draftKey;
    const problem = EditRun.during(this.#run, () =>
      session.prep.change(
        (campaign) => (this.#picked = keepDesign(campaign, kind, session.state.house, typed, design?.id)),
      ),
    );
    this.#typing = { ...typed, over: this.#kept };
    this.#drafts.set(key, problem === null ? null : { design: this.#typing });
    return problem;
  };

  /** Saves the design and shows any problem. Called when the DM leaves a field. */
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
    const { typed, design } = this;
    if (design)
      this.#change((campaign, kind) => duplicateDesign(campaign, kind, this.session.state.house, typed));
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

export const workshopViewOf = onceFor((session: Session) => new WorkshopView(session));
