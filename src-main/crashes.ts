import { dialog, type BrowserWindow } from 'electron';
import { AFTER_A_CRASH } from '#shared/ipc/bridge';
import { DM_SITE } from './protocol';

/** Crashes that are further apart than this are not taken for one fault. */
const SAME_FAULT_MS = 60_000;
const RELOADS = 2;

async function wantsAnotherTry(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'Retcon’s window keeps crashing.',
    detail: 'Every saved step is safe. Closing other programs may help, or starting the computer again.',
    buttons: ['Try again', 'Quit'],
    cancelId: 1,
  });
  return response === 0;
}

/** Reloads a crashed window. If it keeps crashing, this loads only the list of campaigns, and then asks the DM. */
export function reloadAfterCrashes(window: BrowserWindow): void {
  let crashes = 0;
  let lastAt = -Infinity;
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    crashes = performance.now() - lastAt < SAME_FAULT_MS ? crashes + 1 : 1;
    lastAt = performance.now();
    if (crashes > RELOADS + 1 && !(await wantsAnotherTry(window))) return window.destroy();
    // A load that begins within this event can bring the main process down.
    await new Promise(setImmediate);
    const query = crashes > RELOADS ? AFTER_A_CRASH.shelf : AFTER_A_CRASH.resume;
    // A crash during the load rejects it, and comes here again.
    if (!window.isDestroyed()) await window.loadURL(DM_SITE.origin + DM_SITE.page + query).catch(() => {});
  });
}
