// The copies folder keeps a second copy of every campaign in files, and makes backups. This module schedules and
// retries the work, `reconciler.ts` decides what to copy, and `backups.svelte.ts` makes and restores backups.

import { dequal } from 'dequal';
import { Dexie } from 'dexie';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { CampaignEntry, ShownFolder } from '#shared/ipc/mirror';
import type { LogRecord } from '#shared/log/records';
import { Refusal } from '#shared/util/refusal';
import { counted } from '#shared/util/text';
import { causeOf, database, reopenIfFailed } from '../database';
import { recoverPicture } from '../pictures.svelte';
import { WriteQueue, type SaveStatus } from '../write-queue';
import { BackupStore } from './backups.svelte';
import { CopyNotices } from './notices.svelte';
import { Reconciler } from './reconciler';
import { mirror, stored } from './sides';
import { CRASH_NOTICES, noticeOf, recoveryNotice, type Notice } from './wording';

const SHELF = 'the shelf';
const PICTURES = 'the pictures';
/** The name of the job that writes a campaign's new records to its second copy. */
const playIn = (id: string): string => `the play in ${id}`;
/** Lets the Table paint before the full comparison begins. */
const AUDIT_AFTER_MS = 1000;
const BACK_UP_EVERY_MS = 20 * 60 * 1000;
/** Copying fewer records than this is too quick to need a progress bar. */
const MANY_RECORDS = 2000;

export interface Shelf {
  refresh(): Promise<void>;
  whileClosed(id: string, work: () => Promise<void>): Promise<void>;
}

/** Why a job failed, in the DM's words, and which copy is at fault. */
class CopyFailure extends Error {
  constructor(
    cause: string,
    readonly copy: 'database' | 'mirror',
  ) {
    super(cause);
  }
}

/** Keeps the second copy in sync with the database, whichever code changes it. */
export class Copies {
  /** How far each long copy has got, from 0 to 1. */
  readonly progress = new SvelteMap<string, { name: string; share: number }>();
  /** The campaigns that cannot be played just now, with what is being done to each. */
  readonly held = new SvelteMap<string, string>();
  /** The status of each job. A job's name is a campaign's id, `playIn(id)`, `SHELF` or `PICTURES`. */
  readonly #statuses = new SvelteMap<string, SaveStatus>();
  /** The campaigns whose latest play the database has refused. */
  readonly #refusedByDatabase = new SvelteSet<string>();
  readonly #jobs: Record<string, WriteQueue<null>> = {};
  readonly #entries: Record<string, CampaignEntry> = {};
  /** The campaigns that have been played, which may be newer than the last reading of the shelf. */
  readonly #played: Record<string, CampaignEntry> = {};
  readonly #recovered: { name: string; records: number }[] = [];
  readonly #notices = new CopyNotices();
  #backgroundCount: number = $state(0);
  #backgroundDone: Promise<void> = Promise.resolve();

  readonly #reconciler = new Reconciler(stored, mirror, {
    whileClosed: (entry, work) =>
      this.#hold(entry, `Bringing back ${entry.name}`, () => this.shelf.whileClosed(entry.id, work)),
    progress: ({ id, name }, done, total) => {
      if (done < total && total > MANY_RECORDS) this.progress.set(id, { name, share: done / total });
      else this.progress.delete(id);
    },
    found: (entry, finding) => {
      if (finding.kind !== 'recovered') return this.#notices.add(noticeOf(entry, finding));
      // A campaign that has just forked from another gets a question of its own instead of this notice.
      if (entry.rival) return;
      this.#recovered.push({ name: entry.name, records: finding.records });
      this.#notices.add(recoveryNotice(this.#recovered));
    },
    mirrorStarted: () => this.#syncShelfAndPictures(),
  });

  readonly backups: BackupStore = new BackupStore(this.#reconciler, this.#notices, {
    entries: this.#entries,
    hold: (entry, doing, work) => this.#hold(entry, doing, work),
    syncAll: () => this.#syncShelfAndPictures(),
  });

  constructor(private readonly shelf: Shelf) {}

  get notices(): readonly Notice[] {
    return this.#notices.list;
  }

  /** Why the second copy is not being written. */
  readonly problem: string | null = $derived(this.#causeIn('mirror'));
  /** Why the database cannot be read or filled. */
  readonly databaseProblem: string | null = $derived(this.#causeIn('database'));

  /** Nothing is being copied, compared or backed up. */
  get isSettled(): boolean {
    const statuses = [...this.#statuses.values()];
    return (
      statuses.length > 0 && this.#backgroundCount === 0 && statuses.every(({ kind }) => kind === 'saved')
    );
  }

  /** The combined save status of a campaign, its shelf entry and the pictures. */
  statusOf(id: string): 'saved' | 'saving' | 'one-copy' {
    const kinds = [id, playIn(id), SHELF, PICTURES].map((job) => this.#statuses.get(job)?.kind);
    if (kinds.includes('failed') || this.progress.has(id) || this.#refusedByDatabase.has(id))
      return 'one-copy';
    return kinds.includes('saving') ? 'saving' : 'saved';
  }

  /** Call once, before a campaign is opened. It waits only until whatever the database lacks has been recovered. */
  async start(): Promise<void> {
    this.#notices.add(CRASH_NOTICES[location.search] ?? null);
    // Whatever fails here fails again in its job, which shows the cause and keeps trying.
    await Promise.allSettled([this.#recoverCampaigns(), this.#recoverPictures()]);
    Dexie.on('storagemutated', (parts) => {
      const touches = (table: string): boolean => `idb://${database.name}/${table}/` in parts;
      if (touches('campaigns')) this.queueSync(SHELF);
      if (touches('pictures')) this.queueSync(PICTURES);
    });
    // Chromium closes the database after a failed write, and it may open empty. These jobs try until it opens, then refill it.
    database.on('close', () => {
      if (!database.hasFailed()) setTimeout(() => this.#syncShelfAndPictures());
    });
    this.#syncShelfAndPictures();
    this.#inBackground(() => new Promise((resolve) => setTimeout(resolve, AUDIT_AFTER_MS)));
    this.#inBackground(() => this.#checkPictures());
    setInterval(() => this.#inBackground(() => this.backups.backUpPlayed()), BACK_UP_EVERY_MS);
  }

  /** Queues a job that brings the mirror up to date with the database. */
  queueSync(job: string): void {
    this.#run(job, () => {
      if (job === SHELF) return this.#syncShelf();
      return job === PICTURES ? this.#syncPictures() : this.#syncCampaign(job);
    });
  }

  /** Takes new records, and sends them to the second copy at once. `store` writes them to the database. */
  played(entry: CampaignEntry, records: readonly LogRecord[]): void {
    const { id } = entry;
    this.#played[id] = entry;
    for (const record of records) this.#reconciler.played(id, record);
    this.#run(playIn(id), () =>
      this.#reconciler.writeToMirror(this.#entries[id] ?? entry).finally(() => this.progress.delete(id)),
    );
  }

  /** Writes what was played in a campaign to the database. */
  async store(id: string): Promise<void> {
    const entry = this.#entries[id] ?? this.#played[id];
    if (!entry) throw new Error('Nothing was played in that campaign.');
    reopenIfFailed();
    await this.#reconciler.writeToDatabase(entry).catch((error: unknown) => {
      this.progress.delete(id);
      this.#refusedByDatabase.add(id);
      throw error;
    });
    this.#refusedByDatabase.delete(id);
  }

  /** Whether the second copy has all that was played in a campaign, is about to, or cannot be written. */
  playStatusOf(id: string): SaveStatus['kind'] {
    return this.#statuses.get(playIn(id))?.kind ?? 'saved';
  }

  /** The records played in a campaign that its second copy lacks. */
  unmirrored(id: string): LogRecord[] {
    return this.#reconciler.unmirrored(id);
  }

  /** The last record of a campaign's second copy, or 0 where that cannot be read. */
  async lastMirrored(id: string): Promise<number> {
    const tail = await mirror.tail(id).catch(() => null);
    return tail?.kind === 'sound' ? tail.end.seq : 0;
  }

  retry(): void {
    for (const job of Object.values(this.#jobs)) void job.flush();
  }

  dismiss(notice: Notice): void {
    this.#notices.dismiss(notice);
  }

  showFolder(folder: ShownFolder): Promise<boolean> {
    return this.#notices.attempt('The folder could not be shown.', () => mirror.showFolder(folder));
  }

  #syncShelfAndPictures(): void {
    this.queueSync(SHELF);
    this.queueSync(PICTURES);
  }

  async #recoverCampaigns(): Promise<void> {
    const [shelved, mirrored] = await Promise.all([database.campaigns.toArray(), mirror.entries()]);
    await Promise.allSettled(
      mirrored.map(async (found) => {
        const own = shelved.find(({ id }) => id === found.id);
        const entry = own ?? found;
        if (!own || (await this.#reconciler.mayBeAhead(entry.id)))
          await this.#hold(entry, `Bringing back ${entry.name}`, () => this.#reconciler.sync(entry));
      }),
    );
  }

  /** Recovers the pictures that the database lacks, and returns the hashes of those that the mirror lacks. */
  async #recoverPictures(): Promise<string[]> {
    const [own, mirrored] = await Promise.all([
      database.pictures.toCollection().primaryKeys(),
      mirror.pictures(),
    ]);
    for (const hash of mirrored.filter((each) => !own.includes(each))) {
      const url = await mirror.picture(hash);
      if (url) await recoverPicture(hash, url);
      else
        this.#notices.add({
          text: 'A picture is damaged in its only copy, and is set aside.',
          setAside: true,
        });
    }
    return own.filter((hash) => !mirrored.includes(hash));
  }

  async #syncPictures(): Promise<void> {
    for (const hash of await this.#recoverPictures()) {
      const picture = await database.pictures.get(hash);
      if (picture) await mirror.keepPicture(hash, picture.url);
    }
  }

  async #syncShelf(): Promise<void> {
    const [shelved, mirrored] = await Promise.all([database.campaigns.toArray(), mirror.entries()]);
    for (const entry of shelved)
      if (!mirrored.some((each) => dequal(each, entry))) await mirror.keepEntry(entry);
    const all = [...shelved, ...mirrored.filter(({ id }) => !shelved.some((entry) => entry.id === id))];
    this.#reconciler.forgetComparisons();
    for (const entry of all) {
      if (!(entry.id in this.#entries)) this.#inBackground(() => this.backups.auditAndBackUp(entry.id));
      this.#entries[entry.id] = entry;
      this.queueSync(entry.id);
    }
    await this.shelf.refresh();
  }

  async #syncCampaign(id: string): Promise<void> {
    const entry = this.#entries[id];
    if (entry) await this.#reconciler.sync(entry).finally(() => this.progress.delete(id));
  }

  /** Runs a job now, and again after every failure. */
  #run(job: string, work: () => Promise<void>): void {
    async function attempt(): Promise<void> {
      reopenIfFailed();
      await work().catch(async (error: unknown) => {
        throw new CopyFailure(await causeOf(error), error instanceof Refusal ? 'mirror' : 'database');
      });
    }
    (this.#jobs[job] ??= new WriteQueue(attempt, (status) => this.#statuses.set(job, status))).add(null);
  }

  #causeIn(copy: CopyFailure['copy']): string | null {
    for (const status of this.#statuses.values()) {
      const failure = status.kind === 'failed' ? (status.error as CopyFailure) : null;
      if (failure?.copy === copy) return failure.message;
    }
    return null;
  }

  /** Queues background work, which runs one piece at a time. */
  #inBackground(work: () => Promise<unknown>): void {
    this.#backgroundCount++;
    this.#backgroundDone = this.#backgroundDone
      .then(work)
      .catch(async (error: unknown) => {
        const text = `The two copies could not be compared. ${await causeOf(error)}`;
        const hasBanner = this.problem || this.databaseProblem || this.#refusedByDatabase.size > 0;
        if (!hasBanner) this.#notices.add({ text });
      })
      .then(() => void this.#backgroundCount--);
  }

  async #checkPictures(): Promise<void> {
    const damaged = await mirror.checkPictures();
    if (damaged === 0) return;
    this.queueSync(PICTURES);
    const text = `The second copy had ${counted(damaged, 'damaged picture')}, now set aside and written again.`;
    this.#notices.add({ text, setAside: true });
  }

  async #hold({ id }: CampaignEntry, doing: string, work: () => Promise<unknown>): Promise<void> {
    if (this.held.has(id)) return void (await work());
    this.held.set(id, doing);
    await work().finally(() => [this.held, this.progress].forEach((map) => map.delete(id)));
  }
}
