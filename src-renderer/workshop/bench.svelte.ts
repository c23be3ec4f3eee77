import { dequal } from 'dequal';
import { SvelteMap } from 'svelte/reactivity';
import type { Typed } from '../../src-shared/play/commands';
import type { Kind } from '../../src-shared/play/kinds';
import type { Campaign } from '../../src-shared/prep/binder';
import { duplicateDesign, findDesigns, keepDesign } from '../../src-shared/prep/designs';
import { draftsOf, type Unkept } from '../../src-shared/prep/drafts';
import { designsOf, kindsOf, type Design } from '../../src-shared/prep/workshop';
import { DraftWriter } from '../store/draft-writer';
import type { Session } from '../store/session.svelte';

/** What is open in the Workshop. A design which cannot be kept yet is logged as a draft, and so is not lost. */
export class Bench {
  readonly kinds: readonly Kind[];
  search: string = $state('');
  problem: string | null = $state(null);
  /** Rises as another design is opened, but not as a new one is first kept, which must leave its form alone. */
  opened: number = $state(0);
  #kindKey: string = $state('');
  /** Null while a new design is being written. */
  #picked: string | null = $state('');
  readonly #drafts = new SvelteMap<string, Unkept>();
  readonly #writer: DraftWriter;

  constructor(private readonly session: Session) {
    this.kinds = kindsOf(session.system);
    this.#writer = new DraftWriter(session.prep);
    const drafts = draftsOf(session.prep.campaign);
    for (const { id, design } of drafts.all) if (design) this.#drafts.set(id, design);
    const unfinished = this.kinds.find(({ key }) => drafts.get(`new ${key}`));
    if (unfinished) [this.#kindKey, this.#picked] = [unfinished.key, null];
  }

  get kind(): Kind | undefined {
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

  get written(): Typed {
    const [draft, kept] = [this.#drafts.get(this.#draftKey), this.design?.written];
    return draft && dequal(draft.over, kept ?? null) ? draft.written : (kept ?? {});
  }

  set written(written: Typed) {
    const design = { written, over: this.design?.written ?? null };
    this.#drafts.set(this.#draftKey, design);
    this.#writer.soon(this.#draftKey, { design });
    this.problem = null;
  }

  pick(id: string | null): void {
    [this.#picked, this.problem] = [id, null];
    this.opened++;
  }

  show(kindKey: string, id: string = ''): void {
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
  #change(work: (campaign: Campaign, kind: Kind) => string): void {
    const { kind } = this;
    if (kind) this.problem = this.session.prep.change((campaign) => (this.#picked = work(campaign, kind)));
  }

  #drop(key: string): void {
    this.#drafts.delete(key);
    this.#writer.now(key, null);
  }

  keep(): void {
    const [key, { written, design }] = [this.#draftKey, this];
    this.#change((campaign, kind) =>
      keepDesign(campaign, kind, this.session.state.house, written, design?.id),
    );
    if (this.problem === null) this.#drop(key);
  }

  duplicate(): void {
    const { written, design } = this;
    if (design)
      this.#change((campaign, kind) => duplicateDesign(campaign, kind, this.session.state.house, written));
  }

  remove(): void {
    const { design } = this;
    this.#drop(this.#draftKey);
    if (!design) return this.pick('');
    this.#change((campaign, { key }) => {
      designsOf(campaign, key).remove(`Delete ${design.written.name}`, design.id);
      return design.id;
    });
  }
}

const benches = new WeakMap<Session, Bench>();

export function benchOf(session: Session): Bench {
  const bench = benches.get(session) ?? new Bench(session);
  benches.set(session, bench);
  return bench;
}
