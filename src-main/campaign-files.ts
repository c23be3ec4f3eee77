import { dialog, ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { basename } from 'node:path';
import { z } from 'zod';
import { CHANNELS, type Bridge } from '../src-shared/bridge';
import { CAMPAIGN_EXTENSION, MOST_CAMPAIGN_BYTES } from '../src-shared/formats/campaign-file';
import { asRefused } from '../src-shared/refusal';
import { readText, writeText } from './files';
import { isOurs } from './protocol';

const CAMPAIGNS = { name: 'Retcon campaign', extensions: [CAMPAIGN_EXTENSION] };
const saveRequestSchema = z.tuple([z.string().max(200), z.string().max(MOST_CAMPAIGN_BYTES)]);

/** The window never names a path: the DM chooses each one in a native dialog. */
export function serveCampaignFiles(window: BrowserWindow): void {
  function requireOurWindow({ senderFrame }: IpcMainInvokeEvent): void {
    if (senderFrame !== window.webContents.mainFrame || !isOurs(senderFrame.url))
      throw new Error('Unknown sender.');
  }

  ipcMain.handle(CHANNELS.openCampaignFile, async (event): ReturnType<Bridge['openCampaignFile']> => {
    requireOurWindow(event);
    const filters = [CAMPAIGNS, { name: 'All files', extensions: ['*'] }];
    const [path] = (await dialog.showOpenDialog(window, { filters, properties: ['openFile'] })).filePaths;
    if (!path) return null;
    const name = basename(path);
    return readText(path, MOST_CAMPAIGN_BYTES).then(
      (text) => ({ name, text }),
      (error: unknown) => ({ name, problem: asRefused(error).reason }),
    );
  });

  ipcMain.handle(
    CHANNELS.saveCampaignFile,
    async (event, ...request: unknown[]): ReturnType<Bridge['saveCampaignFile']> => {
      requireOurWindow(event);
      const [name, text] = saveRequestSchema.parse(request);
      const defaultPath = `${name.replace(/[^\p{L}\p{N} '’-]/gu, '')}.${CAMPAIGN_EXTENSION}`;
      const { filePath } = await dialog.showSaveDialog(window, { defaultPath, filters: [CAMPAIGNS] });
      if (!filePath) return null;
      return writeText(filePath, text).then(
        () => ({ problem: null }),
        (error: unknown) => ({ problem: asRefused(error).reason }),
      );
    },
  );
}
