import type { Backups, CampaignEntry } from '#shared/ipc/mirror';
import { OUTCOME_TOPIC, type CopyNotices } from './notices.svelte';
import type { Reconciler } from './reconciler';
import { mirror, stored } from './sides';
import { MOMENT } from './wording';

/** What backups need from the code that keeps the two copies in sync. */
interface Syncing {
  /** The campaigns in either copy, by id. */
  entries: Readonly<Record<string, CampaignEntry>>;
  /** Keeps a campaign from being played during the work, and shows what is being done to it. */
  hold(entry: CampaignEntry, doing: string, work: () => Promise<unknown>): Promise<void>;
  syncAll(): void;
}

/** Makes, lists and restores the backups of every campaign. */
export class BackupStore {
  all: Backups[] = $state.raw([]);
  #restoring = false;

  constructor(
    private readonly reconciler: Reconciler,
    private readonly notices: CopyNotices,
    private readonly syncing: Syncing,
  ) {}

  /** The campaigns that have backups but are in neither copy. */
  lostFrom(shelved: readonly CampaignEntry[]): CampaignEntry[] {
    return this.all.map(({ entry }) => entry).filter(({ id }) => !shelved.some((own) => own.id === id));
  }

  refresh(): Promise<boolean> {
    return this.notices.attempt(
      'The backups could not be listed.',
      async () => (this.all = await mirror.backups()),
    );
  }

  backUp(entry: CampaignEntry): Promise<boolean> {
    return this.notices.attempt(`${entry.name} was not backed up.`, async () => {
      await this.reconciler.audit(entry);
      await mirror.backUp(entry, 'asked-for');
      this.notices.dismissOutcome();
      await this.refresh();
    });
  }

  async restore(entry: CampaignEntry, at: number): Promise<void> {
    if (this.#restoring) return;
    this.#restoring = true;
    const isShelved = entry.id in this.syncing.entries;
    await this.notices.attempt(`${entry.name} was not restored.`, async () => {
      await this.syncing.hold(entry, `Restoring ${entry.name}`, () => this.reconciler.restore(entry, at));
      const way = isShelved ? ' What it held until now is the backup marked “Before a restore”.' : '';
      this.notices.add({
        topic: OUTCOME_TOPIC,
        text: `${entry.name} is as it was on ${MOMENT.format(at)}.${way}`,
      });
    });
    this.#restoring = false;
    this.syncing.syncAll();
    await this.refresh();
  }

  /** Compares a campaign's two copies in full, and backs it up unless its newest backup has every record. */
  async auditAndBackUp(id: string): Promise<void> {
    const entry = this.syncing.entries[id];
    if (!entry) return;
    const { seq } = await this.reconciler.audit(entry);
    await this.notices.attempt(`${entry.name} was not backed up.`, async () => {
      if (seq <= 1 || seq === (await mirror.backups()).find((of) => of.entry.id === id)?.backups[0]?.records)
        return;
      await mirror.backUp(entry, 'automatic');
      await this.refresh();
    });
  }

  /** Backs up each campaign that has been played since its newest backup. */
  async backUpPlayed(): Promise<void> {
    await this.refresh();
    for (const id of Object.keys(this.syncing.entries)) {
      const newest = this.all.find(({ entry }) => entry.id === id)?.backups[0];
      if ((await stored.lastSeq(id)) !== newest?.records) await this.auditAndBackUp(id);
    }
  }
}
