/** The player display's side of the main process: its window, and the messages that are passed on to it. */

import { screen, session, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { CHANNELS, type DisplayStatus } from '#shared/ipc/bridge';
import { messageSchema, MOST_MESSAGE_LENGTH } from '#shared/ipc/display/message';
import { othersOf, placeAfter, placeOn, type Desktop, type Whereabouts } from '#shared/ipc/display/placement';
import { PLAYERS_SITE } from '../protocol';
import { recall, remember } from '../remembered';
import { confine, handlerFor } from '../security';
import { openPlayersWindow } from './window';

const placeSchema = z.int().or(z.literal('window'));
const sendingSchema = z.tuple([z.int(), z.string().max(MOST_MESSAGE_LENGTH)]);

/** Keeps the players' window where it belongs, and passes on to it what the DM's window sends. */
export function serveDisplay(dm: BrowserWindow): void {
  // Without `persist:` a partition is held in memory, and shares no storage with the DM's.
  const partition = session.fromPartition('players');
  confine(partition, PLAYERS_SITE, []);

  let remembered = recall('display', placeSchema);
  let at: Whereabouts = 'closed';
  let window: BrowserWindow | null = null;
  let opening = 0;

  const desktop = (): Desktop => ({
    monitors: screen.getAllDisplays().map(({ id, label, size }) => ({ id, label, ...size })),
    dm: screen.getDisplayMatching(dm.getBounds()).id,
    remembered,
  });

  function report(): void {
    if (dm.isDestroyed()) return;
    const sizes = window && {
      page: window.getContentBounds(),
      monitor: screen.getDisplayMatching(window.getBounds()).size,
    };
    const status: DisplayStatus = { at, opening, others: othersOf(desktop()), sizes };
    dm.webContents.send(CHANNELS.displayStatus, status);
  }

  /** The window is replaced and never moved, since a new one starts blank and cannot flash across the DM's display. */
  function go(to: Whereabouts): void {
    if (to === at) return report();
    const old = window;
    at = to;
    window = null;
    if (old && !old.isDestroyed()) old.destroy();
    if (to === 'closed' || to === 'unplugged') return report();
    if (to !== 'window') remember('display', (remembered = to));
    const opened = (window = openPlayersWindow(to, partition, dm));
    opening++;
    opened.on('resize', report).on('closed', () => window === opened && go('closed'));
    opened.webContents
      .on('did-finish-load', () => (opening++, report()))
      .on('render-process-gone', () => window === opened && go('closed'));
  }

  const settle = (added?: number): void => go(placeAfter(at, desktop(), added));
  screen.on('display-added', (_event, { id }) => settle(id));
  screen.on('display-removed', () => settle());
  screen.on('display-metrics-changed', () => settle());
  dm.on('move', () => at !== 'closed' && settle()).on('closed', () => go('closed'));
  // When the DM's page crashes, the display is reloaded blank, as the new page expects. Closing it would show the
  // desktop.
  dm.webContents.on('did-finish-load', report).on('render-process-gone', () => window?.reload());

  const handle = handlerFor(dm);
  handle(CHANNELS.toggleDisplay, z.tuple([]), () => go(at === 'closed' ? placeOn(desktop()) : 'closed'));
  handle(CHANNELS.moveDisplay, z.tuple([placeSchema]), (place) => {
    remember('display', (remembered = place));
    go(placeOn(desktop()));
  });
  handle(CHANNELS.sendToDisplay, sendingSchema, (meantFor, json) => {
    messageSchema.parse(JSON.parse(json));
    if (meantFor === opening) window?.webContents.send(CHANNELS.displayMessage, json);
  });
}
