import { app, dialog } from 'electron';
import { causeOf } from './files';
import { checkWritable } from './mirror/disk-check';

/**
 * Ends a start that did not get the single-instance lock. The lock is a file in the data folder, so Electron refuses it
 * both where another Retcon is running and where the folder cannot be written. Only the second needs a message.
 */
export async function quitWithoutLock(folder: string): Promise<void> {
  const cause = await checkWritable(folder).then(() => null, causeOf);
  if (cause === null) return app.quit();
  const title = 'Retcon cannot write to its data folder.';
  const detail = `${cause}\n\n${folder}\n\nNothing in it has been changed. Fix that and start Retcon again, or choose another folder with “retcon --data FOLDER”.`;
  console.error(`${title} ${detail}`);
  // On Linux no dialog can be shown before the app is ready.
  await app.whenReady();
  dialog.showErrorBox(title, detail);
  app.exit(1);
}
