/** The Electron main process: a thin shell that opens the two windows, guards them, and does their work on disk. */

import { join, resolve } from 'node:path';
import { app, Menu, session } from 'electron';
import { serveCampaignFiles, takeFilesFromDesktop } from './campaign-files/serve';
import { reloadAfterCrashes } from './crashes';
import { serveDisplay } from './display/serve';
import { serveFileDialogs } from './file-dialogs';
import { buildMenu, zoomByKeys } from './menu';
import { serveMirror } from './mirror/serve';
import { serveNotebook } from './notebook/serve';
import { DM_SITE, registerScheme } from './protocol';
import { confine, forbidNavigation } from './security';
import { quitWithoutLock } from './unwritable-folder';
import { openWindow } from './window';

// IndexedDB lives here, under the origin app://retcon. Changing either would strand every stored campaign.
const dataFolder = process.env.RETCON_DATA_DIR;
app.setPath('userData', dataFolder ? resolve(dataFolder) : join(app.getPath('appData'), 'Retcon'));

function start(): void {
  forbidNavigation();
  confine(session.defaultSession, DM_SITE, ['persistent-storage']);
  const window = openWindow();
  serveFileDialogs(window);
  serveCampaignFiles(window);
  serveNotebook(window);
  serveDisplay(window);
  serveMirror(window);
  reloadAfterCrashes(window);
  Menu.setApplicationMenu(buildMenu(window));
  zoomByKeys(window);
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

if (app.requestSingleInstanceLock()) {
  registerScheme();
  takeFilesFromDesktop();
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(start);
} else {
  void quitWithoutLock(app.getPath('userData'));
}
