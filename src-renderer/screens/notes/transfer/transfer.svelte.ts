import type { Listing } from '#shared/formats/notebook/listing';
import type { Notebook, Pace } from '#shared/formats/notebook/model';
import { applyPlan, type ImportPlan } from '#shared/formats/notebook/plan';
import type { ExportOutcome } from '#shared/ipc/notebook';
import { Refusal, refuse } from '#shared/util/refusal';
import type { Session } from '../../../state/session.svelte';
import { causeOf } from '../../../storage/database';
import { filesListing, folderListing } from './sources';

/** Work stops this often to let the window draw. */
const SLICE_MS = 30;

export interface Preview {
  kind: 'preview';
  listing: Listing;
  notebook: Notebook;
  plan: ImportPlan;
}

interface Exported extends ExportOutcome {
  kind: 'exported';
  folder: string;
  written: number;
}

export type Stage =
  | { kind: 'working'; title: string; doing: string; done: number }
  | { kind: 'refused'; title: string; reason: string }
  | Preview
  | Exported;

/** Gives the `Pace` of one step of a task. */
type Step = (doing: string) => Pace;

const loadWork = (): Promise<typeof import('./work')> => import('./work');

/** An import or an export of Markdown. An import writes to the campaign once, at its very end. */
export class Transfer {
  stage: Stage | null = $state.raw(null);
  #running = new AbortController();

  constructor(
    private readonly session: Session,
    private readonly onimported: (plan: ImportPlan) => void,
  ) {}

  /** Cancels whatever is under way. */
  close(): void {
    this.#running.abort();
    this.stage = null;
  }

  chooseFolder(): void {
    this.#preview(async () => {
      const list = await window.retcon.notebook.chooseFolder();
      return list && folderListing(list);
    });
  }

  takeFolder(folder: File, others: number): void {
    this.#preview(async () =>
      others > 0
        ? refuse('Drop one folder at a time, or the folder that holds them all.')
        : folderListing(await window.retcon.notebook.dropFolder(folder)),
    );
  }

  takeFiles(files: readonly File[]): void {
    this.#preview(() => filesListing(files));
  }

  confirm({ listing, notebook, plan }: Preview): void {
    void this.#run('Importing', 'Nothing was imported', async (step) => {
      await (await loadWork()).storePictures(listing, notebook, step('Storing the pictures'));
      await step('Storing the notes')(1);
      const { session } = this;
      const problem = session.prep.change(() => applyPlan(session.holdings, plan));
      if (problem) refuse(problem);
      this.onimported(plan);
      return null;
    });
  }

  /** `replace` exports to the same folder again, over the files that were in the way. */
  export(replace: boolean = false): void {
    void this.#run('Exporting', 'The notebook was not exported', async (step) => {
      const { notebook: bridge } = window.retcon;
      const { holdings } = this.session;
      const folder = await bridge.beginExport(holdings.campaign.journal.campaign, replace);
      if (typeof folder !== 'string') return folder && refuse(folder.reason);
      const { count, unread } = await (
        await loadWork()
      )
        .write(holdings, step('Writing the files'))
        .catch(async (error: unknown) => {
          await bridge.endExport(false);
          throw error;
        });
      const outcome = await bridge.endExport(unread.length === 0);
      if ('reason' in outcome) refuse(outcome.reason);
      const failed = [...outcome.failed, ...unread];
      const written = count - failed.length - outcome.foreign.length;
      return { kind: 'exported', ...outcome, failed, folder, written };
    });
  }

  #preview(list: () => Promise<Listing | null>): void {
    void this.#run('Importing', 'Nothing was imported', async (step) => {
      const listing = await list();
      if (!listing) return null;
      const work = await loadWork();
      const notebook = await work.read(listing, step('Reading the files'));
      const plan = await work.plan(this.session.holdings, notebook, step('Comparing them with the notebook'));
      return { kind: 'preview', listing, notebook, plan };
    });
  }

  async #run(title: string, failure: string, task: (step: Step) => Promise<Stage | null>): Promise<void> {
    this.close();
    const { signal } = (this.#running = new AbortController());
    const step: Step = (doing) => {
      let drawnAt = -Infinity;
      return async (done) => {
        signal.throwIfAborted();
        if (performance.now() - drawnAt < SLICE_MS) return;
        this.stage = { kind: 'working', title, doing, done };
        await new Promise((resolve) => setTimeout(resolve));
        signal.throwIfAborted();
        drawnAt = performance.now();
      };
    };
    this.stage = { kind: 'working', title, doing: 'Opening', done: 0 };
    try {
      const stage = await task(step);
      if (!signal.aborted) this.stage = stage;
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) console.error(error);
      this.stage = { kind: 'refused', title: failure, reason: await causeOf(error) };
    }
  }
}
