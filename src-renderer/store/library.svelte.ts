import { AFTER_A_CRASH } from '../../src-shared/bridge';
import { runScript } from '../../src-shared/language/script';
import { Journal } from '../../src-shared/log/journal';
import { pageOf } from '../../src-shared/log/pages';
import type { LogRecord } from '../../src-shared/log/records';
import type { CommandOf } from '../../src-shared/play/commands';
import { Game } from '../../src-shared/play/game';
import { PLAY_LANE } from '../../src-shared/play/step';
import type { RuleSystem, Sample } from '../../src-shared/play/system';
import { Refusal, refuse } from '../../src-shared/refusal';
import { systemOf } from '../../src-shared/systems/registry';
import { Copies } from '../copies/copies.svelte';
import { Transfers } from '../transfer/transfers.svelte';
import { autosave } from '../ui/autosave.svelte';
import { database, storageCause, type CampaignEntry } from './database';
import { openGame } from './opening';
import { appendPages, appendRecords } from './records';
import { roller } from './roller';
import { Session } from './session.svelte';
import { WriteQueue, type SaveStatus } from './write-queue';

const blankJournal = (): Journal => new Journal({ campaign: 'new', now: Date.now });

/** The shelf of campaigns, the one that is open, and the one queue through which all play is stored. */
export class Library {
  campaigns: CampaignEntry[] = $state.raw([]);
  session: Session | null = $state.raw(null);
  saveStatus: SaveStatus = $state.raw({ kind: 'saved' });
  /** The share that is done, while a campaign has to be read from its first record. */
  opening: number | null = $state(null);
  /** Why the last thing asked of the shelf did not happen. */
  problem: string | null = $state(null);

  readonly copies = new Copies({
    refresh: () => this.#refresh(),
    whileClosed: (id, work) => this.#whileClosed(id, work),
  });
  readonly transfers = new Transfers(this);
  readonly queue = new WriteQueue<LogRecord>(
    async (records) => {
      await appendRecords(records);
      for (const { campaign } of records) this.copies.touch(campaign);
    },
    (status) => (this.saveStatus = status),
  );

  get openEntry(): CampaignEntry | undefined {
    return this.campaigns.find(({ id }) => id === this.session?.campaign);
  }

  /** Reopens the campaign that was last played. */
  resume(): Promise<boolean> {
    return this.#try('The last campaign could not be opened.', async () => {
      await this.copies.start();
      await this.#refresh();
      if (location.search === AFTER_A_CRASH.shelf) return;
      const last = this.campaigns.find(({ archived }) => !archived);
      if (last) this.session = await this.#sessionFor(last);
    });
  }

  open(entry: CampaignEntry): Promise<boolean> {
    return this.#try(`${entry.name} could not be opened.`, async () => {
      if (this.session?.campaign !== entry.id) this.session = await this.#sessionFor(entry);
      await database.campaigns.update(entry.id, { openedAt: Date.now() });
    });
  }

  /** For one that has just been put on the shelf. */
  openNew(entry: CampaignEntry, onopened: () => void): Promise<boolean> {
    return this.#try(`${entry.name} could not be opened.`, async () => {
      await this.#refresh();
      this.session = await this.#sessionFor(entry);
      onopened();
    });
  }

  create(name: string, system: RuleSystem, founding: CommandOf<'found'>): Promise<boolean> {
    return this.#try('The campaign could not be created.', async () => {
      const journal = blankJournal();
      const decision = new Game(system, journal).play(founding);
      if (decision.kind === 'refusal') refuse(decision.reason);
      await this.#shelve(name, system.id, journal.records);
    });
  }

  createSample({ name, script }: Sample): Promise<boolean> {
    return this.#try('The sample could not be created.', async () => {
      const result = runScript(script, blankJournal(), roller);
      if (result.kind === 'refusal') refuse(result.text);
      await this.#shelve(name, result.game.system.id, result.game.journal.records);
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

  async #sessionFor({ id, system }: CampaignEntry): Promise<Session> {
    autosave.finish();
    const game = await openGame({
      campaign: id,
      system: systemOf(system),
      waiting: this.queue.waiting.filter(({ campaign }) => campaign === id),
      onAppend: (record) => this.queue.add(record),
      onprogress: (share) => (this.opening = share),
    }).finally(() => (this.opening = null));
    return new Session(id, game);
  }

  async #shelve(name: string, system: string, records: readonly LogRecord[]): Promise<void> {
    const entry: CampaignEntry = {
      id: crypto.randomUUID(),
      name,
      system,
      openedAt: Date.now(),
      archived: false,
    };
    const own = records.map((record) => ({ ...record, campaign: entry.id }));
    await database.transaction('rw', database.tables, async () => {
      await appendPages(entry.id, [pageOf(own, PLAY_LANE)]);
      await database.campaigns.add(entry);
    });
    this.session = await this.#sessionFor(entry);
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
    this.campaigns = (await database.campaigns.toArray()).sort((a, b) => b.openedAt - a.openedAt);
  }

  async #try(failure: string, work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      await this.#refresh();
      this.problem = null;
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      this.problem = `${failure} ${error instanceof Refusal ? error.message : storageCause(error)}`;
    }
    return this.problem === null;
  }
}
