import { dialog, ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { basename } from 'node:path';
import { z } from 'zod';
import { CHANNELS, FILE_KINDS, type Bridge, type FileKind } from '../src-shared/bridge';
import { CAMPAIGN_EXTENSION, MOST_CAMPAIGN_BYTES } from '../src-shared/formats/campaign-file';
import { asRefused } from '../src-shared/refusal';
import { readText, writeText } from './files';
import { isOurs } from './protocol';

const FILTERS: Record<FileKind, { name: string; extensions: [string] }> = {
  campaign: { name: 'Retcon campaign', extensions: [CAMPAIGN_EXTENSION] },
  markdown: { name: 'Markdown', extensions: ['md'] },
  html: { name: 'Web page', extensions: ['html'] },
};
const saveRequestSchema = z.tuple([
  z.enum(FILE_KINDS),
  z.string().max(200),
  z.string().max(MOST_CAMPAIGN_BYTES),
]);

/** The window never names a path: the DM chooses each one in a native dialog. */
export function serveFileDialogs(window: BrowserWindow): void {
  function requireOurWindow({ senderFrame }: IpcMainInvokeEvent): void {
    if (senderFrame !== window.webContents.mainFrame || !isOurs(senderFrame.url))
      throw new Error('Unknown sender.');
  }

  ipcMain.handle(CHANNELS.openCampaignFile, async (event): ReturnType<Bridge['openCampaignFile']> => {
    requireOurWindow(event);
    const filters = [FILTERS.campaign, { name: 'All files', extensions: ['*'] }];
    const [path] = (await dialog.showOpenDialog(window, { filters, properties: ['openFile'] })).filePaths;
    if (!path) return null;
    const name = basename(path);
    return readText(path, MOST_CAMPAIGN_BYTES).then(
      (text) => ({ name, text }),
      (error: unknown) => ({ name, problem: asRefused(error).reason }),
    );
  });

  ipcMain.handle(CHANNELS.saveFile, async (event, ...request: unknown[]): ReturnType<Bridge['saveFile']> => {
    requireOurWindow(event);
    const [kind, name, text] = saveRequestSchema.parse(request);
    const defaultPath = `${name.replace(/[^\p{L}\p{N} '’-]/gu, '')}.${FILTERS[kind].extensions[0]}`;
    const { filePath } = await dialog.showSaveDialog(window, { defaultPath, filters: [FILTERS[kind]] });
    if (!filePath) return null;
    return writeText(filePath, text).then(
      () => ({ problem: null }),
      (error: unknown) => ({ problem: asRefused(error).reason }),
    );
  });
}
