import { join } from 'node:path';
import { BrowserWindow, dialog } from 'electron';
import { CHANNELS } from '#shared/ipc/bridge';
import icon from '../build/icon.png?asset';
import { DM_SITE } from './protocol';
import { SANDBOXED } from './security';
import { rememberedWindow, rememberWindow } from './window-state';

/** A page that hangs, or has not loaded yet, never answers. */
const LONGEST_SAVE_MS = 5000;

/** Chromium leaves the settings in local storage unwritten for many seconds, and a crash would lose them. */
const WRITE_SETTINGS_EVERY_MS = 500;

function confirmLosingSteps(window: BrowserWindow): boolean {
  const choice = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: 'The latest steps are not saved yet.',
    detail: 'Retcon keeps trying while it is open. File > Export Campaign writes a copy that has them all.',
    buttons: ['Keep Retcon open', 'Close and lose them'],
    defaultId: 0,
    cancelId: 0,
  });
  return choice === 1;
}

function askPageToSave({ webContents }: BrowserWindow): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_SAVE_MS);
    webContents.ipc.once(CHANNELS.readyToClose, () => resolve());
    webContents.send(CHANNELS.closing);
  });
}

/** Quitting closes the window too, and goes on once the last window has closed. */
function saveBeforeClosing(window: BrowserWindow): void {
  let hasSaved = false;
  window.on('close', async (event) => {
    if (hasSaved || window.webContents.isCrashed()) return;
    event.preventDefault();
    await askPageToSave(window);
    hasSaved = true;
    if (!window.isDestroyed()) window.close();
  });
  window.webContents.on('will-prevent-unload', (event) => {
    if (confirmLosingSteps(window)) event.preventDefault();
    else hasSaved = false;
  });
}

export function openWindow(): BrowserWindow {
  const { bounds, maximized } = rememberedWindow();
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 1024,
    minHeight: 640,
    title: 'Retcon',
    icon,
    backgroundColor: '#16140f',
    webPreferences: { preload: join(import.meta.dirname, '../preload/index.cjs'), ...SANDBOXED },
  });
  if (maximized) window.maximize();
  rememberWindow(window);
  saveBeforeClosing(window);
  const { session } = window.webContents;
  const writing = setInterval(() => session.flushStorageData(), WRITE_SETTINGS_EVERY_MS);
  window.on('closed', () => clearInterval(writing));
  void window.loadURL(DM_SITE.origin + DM_SITE.page);
  return window;
}
