import { dialog, ipcMain, type BrowserWindow } from 'electron';
import { basename } from 'node:path';
import { z } from 'zod';
import { CHANNELS, FILE_KINDS, type Bridge, type FileKind } from '../src-shared/bridge';
import { CAMPAIGN_EXTENSION, MOST_CAMPAIGN_BYTES } from '../src-shared/formats/campaign-file';
import { asRefused } from '../src-shared/refusal';
import { readText, writeWhole } from './files';
import { requireSender } from './security';

const FILTERS: Record<FileKind, { name: string; extensions: [string] }> = {
  campaign: { name: 'Retcon campaign', extensions: [CAMPAIGN_EXTENSION] },
  markdown: { name: 'Markdown', extensions: ['md'] },
  html: { name: 'Web page', extensions: ['html'] },
  csv: { name: 'Spreadsheet (CSV)', extensions: ['csv'] },
  png: { name: 'Picture', extensions: ['png'] },
  uvtt: { name: 'Universal VTT', extensions: ['uvtt'] },
  pdf: { name: 'PDF', extensions: ['pdf'] },
};
const nameSchema = z.string().max(200);
const saveRequestSchema = z.tuple([
  z.enum(FILE_KINDS),
  nameSchema,
  z.string().max(MOST_CAMPAIGN_BYTES).or(z.instanceof(Uint8Array)),
]);

/** The window never names a path: the DM chooses each one in a native dialog. */
export function serveFileDialogs(window: BrowserWindow): void {
  ipcMain.handle(CHANNELS.openCampaignFile, async (event): ReturnType<Bridge['openCampaignFile']> => {
    requireSender(window, event);
    const filters = [FILTERS.campaign, { name: 'All files', extensions: ['*'] }];
    const [path] = (await dialog.showOpenDialog(window, { filters, properties: ['openFile'] })).filePaths;
    if (!path) return null;
    const name = basename(path);
    return readText(path, MOST_CAMPAIGN_BYTES).then(
      (text) => ({ name, text }),
      (error: unknown) => ({ name, problem: asRefused(error).reason }),
    );
  });

  async function save(
    kind: FileKind,
    name: string,
    content: string | Uint8Array,
  ): ReturnType<Bridge['saveFile']> {
    const defaultPath = `${name.replace(/[^\p{L}\p{N} '’-]/gu, '')}.${FILTERS[kind].extensions[0]}`;
    const { filePath } = await dialog.showSaveDialog(window, { defaultPath, filters: [FILTERS[kind]] });
    if (!filePath) return null;
    return writeWhole(filePath, content).then(
      () => ({ problem: null }),
      (error: unknown) => ({ problem: asRefused(error).reason }),
    );
  }

  ipcMain.handle(CHANNELS.saveFile, (event, ...request: unknown[]) => {
    requireSender(window, event);
    return save(...saveRequestSchema.parse(request));
  });

  ipcMain.handle(CHANNELS.savePdf, async (event, name: unknown) => {
    requireSender(window, event);
    return save(
      'pdf',
      nameSchema.parse(name),
      await window.webContents.printToPDF({ printBackground: true }),
    );
  });
}
