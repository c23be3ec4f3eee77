/** Exports and imports campaign files for the window. An import is checked in a process of its own, so that play never waits. */

import { basename, join, resolve } from 'node:path';
import { app, dialog, MessageChannelMain, utilityProcess, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { isCampaignFile } from '#shared/formats/campaign-file';
import { TRANSFER_CHANNELS as CHANNELS, type Problem } from '#shared/ipc/transfer';
import { asRefused, refuse } from '#shared/util/refusal';
import { askWhereToSave, FILTERS } from '../file-dialogs';
import { handlerFor } from '../security';
import { Draft } from './draft';

const word = z.string().min(1).max(200);
const count = z.int().min(0);

/** The paths of the files that are to be imported. */
const waiting: string[] = [];
let announce = (): void => {};

function offer(...paths: string[]): void {
  waiting.push(...paths);
  announce();
}

const filesIn = (argv: string[], folder: string): string[] =>
  argv.filter((each) => !each.startsWith('-') && isCampaignFile(each)).map((file) => resolve(folder, file));

/** Call before the app is ready, which is when macOS says what it was opened with. */
export function takeFilesFromDesktop(): void {
  offer(...filesIn(process.argv, process.cwd()));
  app.on('second-instance', (_event, argv, folder) => offer(...filesIn(argv, folder)));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    offer(path);
  });
}

function startChecker(window: BrowserWindow, path: string, campaign: string): void {
  const { port1, port2 } = new MessageChannelMain();
  utilityProcess
    .fork(join(import.meta.dirname, 'checker.js'), [], { serviceName: 'Campaign import' })
    .postMessage({ path, campaign }, [port1]);
  window.webContents.postMessage(CHANNELS.port, campaign, [port2]);
}

const outcomeOf = (work: () => Promise<unknown>): Promise<Partial<Problem>> =>
  work().then(
    () => ({}),
    (error: unknown) => ({ problem: asRefused(error).reason }),
  );

export function serveCampaignFiles(window: BrowserWindow): void {
  const handle = handlerFor(window);
  announce = () => window.webContents.send(CHANNELS.waiting);
  handle(CHANNELS.choose, z.tuple([]), async () => {
    const filters = [FILTERS.campaign, { name: 'All files', extensions: ['*'] }];
    offer(...(await dialog.showOpenDialog(window, { filters, properties: ['openFile'] })).filePaths);
  });
  handle(CHANNELS.drop, z.tuple([z.string()]), (path) => path && offer(path));
  handle(CHANNELS.readNext, z.tuple([z.uuid()]), (campaign) => {
    const path = waiting.shift();
    if (path) startChecker(window, path, campaign);
    return path ? basename(path) : null;
  });

  let draft: Draft | null = null;
  const begun = (): Draft => draft ?? refuse('It was interrupted.');
  async function abandon(): Promise<void> {
    const left = draft;
    draft = null;
    await left?.abandon().catch(console.error);
  }
  window.webContents.on('render-process-gone', () => void abandon());
  app.on('will-quit', (event) => {
    if (!draft) return;
    event.preventDefault();
    void abandon().then(() => app.quit());
  });
  handle(CHANNELS.begin, z.tuple([word, word]), async (name, system) => {
    const path = await askWhereToSave(window, 'campaign', name);
    await abandon();
    return path ? outcomeOf(async () => (draft = await Draft.begin(path, name, system))) : null;
  });
  handle(CHANNELS.write, z.tuple([z.string()]), (text) => outcomeOf(async () => begun().write(text)));
  handle(CHANNELS.finish, z.tuple([z.object({ records: count, pictures: count })]), (counts) =>
    outcomeOf(async () => {
      await begun().finish(counts);
      draft = null;
    }),
  );
  handle(CHANNELS.abandon, z.tuple([]), abandon);
}
