import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { CHANNELS, type MenuCommand } from '../src-shared/bridge';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

export function buildMenu(window: BrowserWindow): Menu {
  const isMac = process.platform === 'darwin';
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
    { role: 'help', submenu: [item('keys', 'Keys and Commands', 'F1'), item('about', 'About Retcon')] },
  ]);
}
