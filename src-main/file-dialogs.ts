import { dialog, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { CAMPAIGN_EXTENSION } from '#shared/formats/campaign-file';
import { GAME_EXTENSION } from '#shared/formats/game-label';
import { SHARE_EXTENSION } from '#shared/formats/share-file';
import { CHANNELS, FILE_KINDS, type Bridge, type FileKind } from '#shared/ipc/bridge';
import { asRefused } from '#shared/util/refusal';
import { writeWhole } from './files';
import { handlerFor } from './security';

const MOST_TEXT_LENGTH = 500 * 2 ** 20;

export const FILTERS: Record<FileKind, { name: string; extensions: [string] }> = {
  campaign: { name: 'Retcon campaign', extensions: [CAMPAIGN_EXTENSION] },
  share: { name: 'Shared from Retcon', extensions: [SHARE_EXTENSION] },
  game: { name: 'A game for Retcon', extensions: [GAME_EXTENSION] },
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
  z.string().max(MOST_TEXT_LENGTH).or(z.instanceof(Uint8Array)),
]);

/** Empty where the DM cancels. */
export async function askWhereToSave(window: BrowserWindow, kind: FileKind, name: string): Promise<string> {
  const defaultPath = `${name.replace(/[^\p{L}\p{N} '’-]/gu, '')}.${FILTERS[kind].extensions[0]}`;
  return (await dialog.showSaveDialog(window, { defaultPath, filters: [FILTERS[kind]] })).filePath;
}

/** The window never names a path: the DM chooses each one in a native dialog. */
export function serveFileDialogs(window: BrowserWindow): void {
  async function save(
    kind: FileKind,
    name: string,
    content: string | Uint8Array,
  ): ReturnType<Bridge['saveFile']> {
    const filePath = await askWhereToSave(window, kind, name);
    if (!filePath) return null;
    return writeWhole(filePath, content).then(
      () => ({ problem: null }),
      (error: unknown) => ({ problem: asRefused(error).reason }),
    );
  }

  const handle = handlerFor(window);
  handle(CHANNELS.saveFile, saveRequestSchema, save);
  handle(CHANNELS.savePdf, z.tuple([nameSchema]), async (name) =>
    save('pdf', name, await window.webContents.printToPDF({ printBackground: true })),
  );
}
