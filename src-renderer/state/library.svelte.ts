import { uniq } from 'es-toolkit';
import { Game } from '#shared/engine/game';
import { PLAY_LANE } from '#shared/engine/step';
import { AFTER_A_CRASH } from '#shared/ipc/bridge';
import { loadContentFor, runScript } from '#shared/language/script';
import { Journal } from '#shared/log/journal';
import { pageOf } from '#shared/log/pages';
import type { LogRecord } from '#shared/log/records';
import { addSampleFoes, withEverySection } from '#shared/prep/game/draft';
import type { CommandOf } from '#shared/rules/registered';
import type { Sample } from '#shared/rules/system/content';
import type { Starter } from '#shared/rules/system/definable';
import type { RuleSystem } from '#shared/rules/system/system';
import { systemOf } from '#shared/systems/registry';
import { Refusal, refuse } from '#shared/util/refusal';
import { Copies } from '../storage/copies/copies.svelte';
import { causeOf, database, reopenIfFailed, type CampaignEntry } from '../storage/database';
import { openGame } from '../storage/opening';
import { appendPages, lastSeq } from '../storage/records';
import { lastOpenedFirst, openedNow } from '../storage/shelf-order';
import { Transfers } from '../storage/transfer/transfers.svelte';
import { WriteQueue, type SaveStatus } from '../storage/write-queue';
import { autosave } from '../ui/autosave.svelte';
import { roller } from './roller';
import { Session } from './session.svelte';

const blankJournal = (): Journal => new Journal({ campaign: 'new', now: Date.now });

const campaignsOf = (records: readonly LogRecord[]): string[] =>
  uniq(records.map(({ campaign }) => campaign));

/** Whether the latest steps are saved. `failed` means that `unsaved` of them are in neither copy. */
type StepsStatus =
  { kind: 'saved' } | { kind: 'saving' } | { kind: 'one-copy' } | { kind: 'failed'; unsaved: number };

/** The shelf of campaigns, the one that is open, and the queue through which all play reaches the database. */
export class Library {
  campaigns: CampaignEntry[] = $state.raw([]);
  session: Session | null = $state.raw(null);
  #queueStatus: SaveStatus = $state.raw({ kind: 'saved' });
  /** Progress from 0 to 1, while a campaign has to be read from its first record. */
  opening: number | null = $state(null);
  /** Why the last operation on the list of campaigns failed. */
  problem: string | null = $state(null);

  readonly copies = new Copies({
    refresh: () => this.#refresh(),
    whileClosed: (id, work) => this.#whileClosed(id, work),
  });
  readonly transfers = new Transfers(this);
  readonly queue = new WriteQueue<LogRecord>(
    async (records) => {
      for (const id of campaignsOf(records))
        await this.copies.store(id).catch(async (error: unknown) => refuse(await causeOf(error)));
    },
    (status) => (this.#queueStatus = status),
  );
  /** The open campaign's last known entry, which is used if the database is wiped during play. */
  #lastEntry: CampaignEntry | undefined = $state.raw();
  #isCreating = false;

  get openEntry(): CampaignEntry | undefined {
    return [...this.campaigns, this.#lastEntry].find((entry) => entry && entry.id === this.session?.campaign);
  }

  get saveStatus(): StepsStatus {
    const { kind } = this.#queueStatus;
    if (kind !== 'failed') return { kind };
    const mirrors = campaignsOf(this.queue.waiting).map((id) => this.copies.playStatusOf(id));
    if (mirrors.includes('failed')) return { kind: 'failed', unsaved: this.unsaved.length };
    return { kind: mirrors.includes('saving') ? 'saving' : 'one-copy' };
  }

  /** The records that are only in memory, and that closing the window would lose. */
  get unsaved(): LogRecord[] {
    return campaignsOf(this.queue.waiting).flatMap((id) => this.copies.unmirrored(id));
  }

  /** Why the database cannot be written or read. */
  get databaseProblem(): string | null {
    const status = this.#queueStatus;
    return status.kind === 'failed' ? (status.error as Refusal).message : this.copies.databaseProblem;
  }

  /** Tries both copies again, without waiting for the next try. */
  retry(): void {
    this.copies.retry();
    void this.queue.flush();
  }

  /** Reopens the campaign that was last played. */
  async resume(): Promise<boolean> {
    await this.copies.start();
    try {
      await this.#refresh();
    } catch {
      // A database that does not open has a banner of its own, which goes away once it does.
      return false;
    }
    return this.#try('The last campaign could not be opened.', async () => {
      if (location.search === AFTER_A_CRASH.shelf) return;
      const last = this.campaigns.find(({ archived }) => !archived);
      if (last) this.session = await this.#sessionFor(last);
    });
  }

  open(entry: CampaignEntry): Promise<boolean> {
    return this.#try(`${entry.name} could not be opened.`, async () => {
      const session = this.session?.campaign === entry.id ? undefined : await this.#sessionFor(entry);
      await this.#markOpened(entry);
      return session;
    });
  }

  /** Opens a campaign that has just been imported. */
  openNew(entry: CampaignEntry, onopened: () => void): Promise<boolean> {
    return this.#try(`${entry.name} could not be opened.`, async () => {
      await this.#markOpened(entry);
      await this.#refresh();
      this.session = await this.#sessionFor(entry);
      onopened();
    });
  }

  /** With a `starter`, the campaign has its definition and its foes. */
  create(
    name: string,
    system: RuleSystem,
    founding: CommandOf<'found'>,
    starter?: Starter,
  ): Promise<boolean> {
    return this.#createOnce('The campaign could not be created.', async () => {
      await system.content.load?.();
      const journal = blankJournal();
      const game = new Game(system, journal);
      const defining = starter
        ? [{ type: 'define' as const, changes: withEverySection(starter.definition) }]
        : [];
      for (const command of [founding, ...defining]) {
        const decision = game.play(command);
        if (decision.kind === 'refusal') refuse(decision.reason);
      }
      return this.#shelve(name, system.id, journal.records, starter?.sample);
    });
  }

  createSample(sample: Sample): Promise<boolean> {
    const { name, script } = sample;
    return this.#createOnce('The sample could not be created.', async () => {
      await loadContentFor(script);
      const result = runScript(script, blankJournal(), roller);
      if (result.kind === 'refusal') refuse(result.text);
      return this.#shelve(name, result.game.system.id, result.game.journal.records, sample);
    });
  }

  change(
    { id, name }: CampaignEntry,
    changes: Partial<Pick<CampaignEntry, 'name' | 'archived' | 'rival'>>,
  ): Promise<boolean> {
    return this.#try(`${name} could not be changed.`, async () => {
      await database.campaigns.update(id, changes);
      if (changes.archived && this.session?.campaign === id) this.session = null;
    });
  }

  async #sessionFor(entry: CampaignEntry): Promise<Session> {
    autosave.finish();
    const { id, system } = entry;
    await systemOf(system).content.load?.();
    const waiting = this.queue.waiting.filter(({ campaign }) => campaign === id);
    // Playing on from an older step than the second copy's last would split the campaign in two.
    if ((await this.copies.lastMirrored(id)) > Math.max(await lastSeq(id), waiting.at(-1)?.seq ?? 0))
      refuse('Its latest steps are safe in the second copy, but are not back in the database yet.');
    const game = await openGame({
      campaign: id,
      system: systemOf(system),
      waiting,
      onAppend: (record) => {
        this.copies.played(entry, [record]);
        this.queue.add(record);
      },
      onprogress: (share) => (this.opening = share),
    }).finally(() => (this.opening = null));
    this.#lastEntry = entry;
    return new Session(id, game);
  }

  async #markOpened({ id }: CampaignEntry): Promise<void> {
    // A full disk must not stop a campaign from opening. The failure is reported when a step cannot be written.
    await database.campaigns
      .toArray()
      .then((shelf) => database.campaigns.update(id, openedNow(shelf)))
      .catch(() => undefined);
  }

  async #shelve(
    name: string,
    system: string,
    records: readonly LogRecord[],
    sample?: Sample,
  ): Promise<Session> {
    const entry: CampaignEntry = {
      id: crypto.randomUUID(),
      name,
      system,
      ...openedNow(await database.campaigns.toArray()),
      archived: false,
    };
    const own = records.map((record) => ({ ...record, campaign: entry.id }));
    await database.transaction('rw', database.tables, async () => {
      await appendPages(entry.id, [pageOf(own, PLAY_LANE)]);
      await database.campaigns.add(entry);
    });
    this.copies.played(entry, own);
    const session = await this.#sessionFor(entry);
    if (sample?.foes) session.prep.change((campaign) => addSampleFoes(campaign, sample));
    return session;
  }

  async #whileClosed(id: string, work: () => Promise<void>): Promise<void> {
    autosave.finish();
    const entry = this.session?.campaign === id && this.openEntry;
    if (entry) this.session = null;
    try {
      await this.queue.flush();
      if (this.queue.waiting.length > 0) refuse('The latest steps are not saved yet.');
      await work();
    } finally {
      if (entry) await this.open(entry);
    }
  }

  async #refresh(): Promise<void> {
    this.campaigns = (await database.campaigns.toArray()).sort(lastOpenedFirst);
  }

  /** Ignores a request while a campaign is being created, so that pressing Enter twice creates only one. */
  async #createOnce(failure: string, work: () => Promise<Session>): Promise<boolean> {
    if (this.#isCreating) return false;
    this.#isCreating = true;
    return this.#try(failure, work).finally(() => (this.#isCreating = false));
  }

  /**
   * Runs `work` and reports any failure in `problem`. A session that `work` returns is shown after the last await,
   * because the caller then changes the screen, which would close anything that the DM had opened in between.
   */
  async #try(failure: string, work: () => Promise<Session | undefined> | Promise<void>): Promise<boolean> {
    try {
      reopenIfFailed();
      const session = await work();
      await this.#refresh().finally(() => {
        if (session) this.session = session;
      });
      this.problem = null;
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      this.problem = `${failure} ${await causeOf(error)}`;
    }
    return this.problem === null;
  }
}
