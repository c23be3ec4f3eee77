import { basename } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { FileList, Listing } from '#shared/formats/notebook/listing';
import { NOTEBOOK_CHANNELS as CHANNELS } from '#shared/ipc/notebook';
import { asRefused, type Refused } from '#shared/util/refusal';
import { handlerFor } from '../security';
import { FolderExport } from './folder-export';
import { listFolder } from './list-folder';

const filesSchema = z.array(z.object({ path: z.string(), bytes: z.instanceof(Uint8Array) }));

/** Reads and writes only within a folder that the DM has chosen or dropped. */
export function serveNotebook(window: BrowserWindow): void {
  let source: Listing | undefined;
  let target: FolderExport | undefined;

  async function askForFolder(title: string, buttonLabel: string): Promise<string | undefined> {
    const properties = ['openDirectory' as const, 'createDirectory' as const];
    return (await dialog.showOpenDialog(window, { title, buttonLabel, properties })).filePaths[0];
  }

  async function open(folder: string): Promise<FileList | Refused> {
    try {
      source = await listFolder(folder);
      return { name: source.name, files: source.files, leftOut: source.leftOut };
    } catch (error) {
      return asRefused(error);
    }
  }

  const handle = handlerFor(window);
  handle(CHANNELS.chooseFolder, z.tuple([]), async () => {
    const folder = await askForFolder('Import a folder of Markdown', 'Import');
    return folder ? open(folder) : null;
  });
  handle(CHANNELS.dropFolder, z.tuple([z.string().min(1)]), open);
  handle(CHANNELS.read, z.tuple([z.array(z.string())]), (paths) => source?.read(paths) ?? []);
  handle(CHANNELS.beginExport, z.tuple([z.string(), z.boolean()]), async (campaign, replace) => {
    const folder = replace
      ? target?.root
      : await askForFolder('Export the notebook to a folder', 'Export here');
    if (!folder) return null;
    target = await FolderExport.open(folder, campaign, replace ? target?.outcome.foreign : []);
    return basename(folder);
  });
  handle(CHANNELS.write, z.tuple([filesSchema]), (files) => target?.write(files));
  handle(CHANNELS.endExport, z.tuple([z.boolean()]), (isWhole) => target?.end(isWhole).catch(asRefused));
}
