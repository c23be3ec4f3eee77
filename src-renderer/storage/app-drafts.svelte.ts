import Dexie, { type EntityTable } from 'dexie';
import { SvelteMap } from 'svelte/reactivity';
import type { Draft, DraftContent } from '#shared/prep/drafts';
import type { DraftStorage } from '../ui/drafts.svelte';
import { WriteQueue, type SaveStatus } from './write-queue';

const database = new Dexie('retcon-drafts', { chromeTransactionDurability: 'strict' }) as Dexie & {
  drafts: EntityTable<Draft, 'id'>;
};
database.version(1).stores({ drafts: 'id' });

/** The drafts that belong to no campaign, such as the form for a new one. */
export class AppDrafts implements DraftStorage {
  status: SaveStatus = $state.raw({ kind: 'saved' });
  readonly #contents = new SvelteMap<string, DraftContent>();
  readonly queue = new WriteQueue<string>(
    async (ids) => {
      for (const id of ids) {
        const content = this.read(id);
        await (content ? database.drafts.put({ id, ...content }) : database.drafts.delete(id));
      }
    },
    (status) => (this.status = status),
  );

  /** If the drafts cannot be read, Retcon starts without them. */
  async load(): Promise<void> {
    const drafts = await database.drafts.toArray().catch(() => []);
    for (const { id, ...content } of drafts) this.#contents.set(id, content);
  }

  read(id: string): DraftContent | undefined {
    return this.#contents.get(id);
  }

  write(id: string, content: DraftContent | null): void {
    if (content) this.#contents.set(id, content);
    else this.#contents.delete(id);
    this.queue.add(id);
  }
}
