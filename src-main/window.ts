import { BrowserWindow, dialog } from 'electron';
import { join } from 'node:path';
import icon from '../build/icon.png?asset';
import { DM_SITE } from './protocol';
import { SANDBOXED } from './security';
import { rememberedWindow, rememberWindow } from './window-state';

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

export function openWindow(): BrowserWindow {
  const { bounds, maximized } = rememberedWindow();
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 1024,
    minHeight: 640,
    title: 'Retcon',
    icon,
    backgroundColor: '#16140f',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      ...SANDBOXED,
    },
  });
  if (maximized) window.maximize();
  rememberWindow(window);
  window.webContents.on('will-prevent-unload', (event) => {
    if (confirmLosingSteps(window)) event.preventDefault();
  });
  void window.loadURL(DM_SITE.origin + DM_SITE.page);
  return window;
}
