import { join } from 'node:path';
import { BrowserWindow, screen, type Session } from 'electron';
import type { DisplayTarget } from '#shared/ipc/display/placement';
import icon from '../../build/icon.png?asset';
import { PLAYERS_SITE } from '../protocol';
import { SANDBOXED } from '../security';

export function openPlayersWindow(place: DisplayTarget, session: Session, dm: BrowserWindow): BrowserWindow {
  const tv = screen.getAllDisplays().find(({ id }) => id === place);
  const window = new BrowserWindow({
    ...(tv
      ? { ...tv.bounds, frame: false }
      : { width: 960, height: 540, minWidth: 480, minHeight: 270, useContentSize: true }),
    show: false,
    title: 'Retcon: player display',
    icon,
    backgroundColor: '#000000',
    webPreferences: { preload: join(import.meta.dirname, '../preload/players.cjs'), session, ...SANDBOXED },
  });
  // The menu stays, unseen, so that its keys blank the display even from this window.
  window.setMenuBarVisibility(false);
  window.showInactive();
  if (tv) {
    window.on('focus', () => dm.focus());
    // On macOS the native kind would take the focus to a Space of its own.
    if (process.platform === 'darwin') window.setSimpleFullScreen(true);
    else window.setFullScreen(true);
  }
  void window.loadURL(PLAYERS_SITE.origin + PLAYERS_SITE.page);
  return window;
}
