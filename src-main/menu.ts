import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { CHANNELS, type MenuCommand } from '#shared/ipc/bridge';
import { zoomOf } from './zoom-keys';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };
const isMac = process.platform === 'darwin';
/** As far as the menu's Zoom In goes. */
const ZOOM_STEP = 0.5;

export function zoomByKeys({ webContents }: BrowserWindow): void {
  webContents.on('before-input-event', (event, { type, key, code, shift, control, alt, meta }) => {
    const zoom = zoomOf({ key, code, shiftKey: shift, ctrlKey: control, altKey: alt, metaKey: meta }, isMac);
    if (type !== 'keyDown' || !zoom) return;
    event.preventDefault();
    webContents.zoomLevel += zoom === 'in' ? ZOOM_STEP : -ZOOM_STEP;
  });
}

export function buildMenu(window: BrowserWindow): Menu {
  const item = (id: MenuCommand, label: string, accelerator?: string): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator,
    click: () => window.webContents.send(CHANNELS.menu, id),
  });
  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: 'File',
      submenu: [
        item('new-campaign', 'New Campaign…', 'CmdOrCtrl+N'),
        item('campaigns', 'Open Campaign…', 'CmdOrCtrl+O'),
        SEPARATOR,
        item('import', 'Import Campaign…'),
        item('export', 'Export Campaign…', 'CmdOrCtrl+E'),
        SEPARATOR,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: 'Edit',
      submenu: [
        item('undo', 'Undo', 'CmdOrCtrl+Z'),
        item('redo', 'Redo', 'CmdOrCtrl+Shift+Z'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
        SEPARATOR,
        item('search', 'Find Anything…', 'CmdOrCtrl+F'),
        item('command-bar', 'Command…', 'CmdOrCtrl+K'),
      ],
    },
    {
      label: 'View',
      submenu: [
        item('theme', 'Light or Dark Theme', 'CmdOrCtrl+Shift+L'),
        SEPARATOR,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    {
      label: 'Players',
      submenu: [
        item('display', 'Open or Close the Player Display', 'CmdOrCtrl+D'),
        item('display-preview', 'Preview and Controls…', 'CmdOrCtrl+P'),
        SEPARATOR,
        item('display-blank', 'Blank or Go Live', 'CmdOrCtrl+B'),
        item('display-hold', 'Hold or Let Go', 'CmdOrCtrl+J'),
      ],
    },
    { role: 'windowMenu' },
    {
      role: 'help',
      submenu: [
        item('keys', 'Keys and Commands', 'F1'),
        item('tour', 'Take the Tour'),
        item('about', 'About Retcon'),
      ],
    },
  ]);
}
