// The transfer folder exports a campaign to a file and imports one from a file, a few pages at a time.

import type { Game } from '#shared/engine/game';
import type { CampaignEntry } from '#shared/ipc/mirror';
import type { LogRecord } from '#shared/log/records';
import { KeyedMutex } from '#shared/util/keyed-mutex';
import { counted } from '#shared/util/text';
import { causeOf } from '../database';
import { exportCampaign, refuseIfFailed } from './exporting';
import { importCampaign, nextFile, removeUnfinishedImports } from './importing';
import type { Progress } from './progress';

/** A transfer that finishes sooner than this shows no progress. */
const SHOW_PROGRESS_AFTER_MS = 400;
const EXPORTED_NOTICE_MS = 4000;

export interface Transfer {
  title: string;
  note: string;
  share: number;
  cancel(): void;
}

/** The part of the library of campaigns that a transfer works with. */
interface Library {
  problem: string | null;
  readonly session: { campaign: string; game: Game } | null;
  readonly queue: { waiting: readonly LogRecord[] };
  openNew(entry: CampaignEntry, onopened: () => void): Promise<unknown>;
}

/** Imports and exports of whole campaigns, one at a time. */
export class Transfers {
  current: Transfer | null = $state(null);
  /** The name of the campaign that was just exported. It clears itself after a moment. */
  exported: string | null = $state(null);
  readonly #mutex = new KeyedMutex();

  constructor(private readonly library: Library) {}

  /** From now on, whatever file the DM chooses, drops or opens from the desktop is imported and opened. */
  start(onopened: () => void): void {
    const importWaiting = (): void => void this.#exclusively(() => this.#importWaiting(onopened));
    void this.#exclusively(() => removeUnfinishedImports().catch(() => {}));
    window.retcon.transfer.onWaiting(importWaiting);
    importWaiting();
  }

  export({ id, name, system }: CampaignEntry): Promise<void> {
    return this.#exclusively(async () => {
      const begun = await window.retcon.transfer.begin(name, system);
      if (!begun) return;
      const about = { title: `Exporting ${name}`, note: 'The file appears once it is whole.' };
      const unread = await this.#withProgress(about, `${name} was not exported.`, (progress) => {
        refuseIfFailed(begun);
        return exportCampaign(id, this.#recordsInMemory(id), progress);
      });
      if (unread === 0) {
        this.exported = name;
        setTimeout(() => (this.exported = null), EXPORTED_NOTICE_MS);
      } else if (unread)
        this.library.problem = `${name} was exported without ${counted(unread, 'picture')} that could not be read.`;
    });
  }

  async #importWaiting(onopened: () => void): Promise<void> {
    const problems: string[] = [];
    for (let file = await nextFile(); file; file = await nextFile()) {
      const incoming = file;
      const { fileName } = file;
      const note = 'Every record is checked. Nothing is added until the whole file has passed.';
      const entry = await this.#withProgress(
        { title: `Importing ${fileName}`, note },
        `${fileName} was not imported.`,
        (progress) => importCampaign(incoming, progress),
      );
      if (entry) await this.library.openNew(entry, onopened);
      if (this.library.problem) problems.push(this.library.problem);
    }
    if (problems.length > 0) this.library.problem = problems.join(' ');
  }

  #recordsInMemory(id: string): LogRecord[] {
    const { session, queue } = this.library;
    const journal = session?.campaign === id && session.game.journal;
    return journal && !journal.readOnly
      ? journal.records.filter(({ seq }) => seq > (journal.checkpoint?.seq ?? 0))
      : queue.waiting.filter(({ campaign }) => campaign === id);
  }

  #exclusively(work: () => Promise<void>): Promise<void> {
    return this.#mutex.take('transfer', work);
  }

  /** Runs `work` with a progress display. Returns null if it fails or is cancelled. */
  async #withProgress<Result>(
    about: Pick<Transfer, 'title' | 'note'>,
    failure: string,
    work: (progress: Progress) => Promise<Result>,
  ): Promise<Result | null> {
    const stop = new AbortController();
    const transfer: Transfer = $state({ ...about, share: 0, cancel: () => stop.abort() });
    const quiet = setTimeout(() => (this.current = transfer), SHOW_PROGRESS_AFTER_MS);
    this.library.problem = null;
    try {
      return await work({ signal: stop.signal, onprogress: (share) => (transfer.share = share) });
    } catch (error) {
      if (error === stop.signal.reason) return null;
      this.library.problem = `${failure} ${await causeOf(error)}`;
      return null;
    } finally {
      clearTimeout(quiet);
      this.current = null;
    }
  }
}
