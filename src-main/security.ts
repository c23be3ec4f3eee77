import { app, ipcMain, type BrowserWindow, type Session } from 'electron';
import type { z } from 'zod';
import { DM_SITE, isOf, serve, type Site } from './protocol';

export const SANDBOXED = { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false };

/** Gives a session one site, these permissions, and nothing else. Call before it has a window. */
export function confine(session: Session, site: Site, permissions: readonly string[]): void {
  const isAllowed = (permission: string, url: string): boolean =>
    permissions.includes(permission) && isOf(site, url);
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isAllowed(permission, requestingUrl)),
  );
  session.setPermissionCheckHandler((_contents, permission, origin) => isAllowed(permission, origin));
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isOf(site, url) }));
  // The spell checker would download its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  serve(session, site);
}

/** Call before any window opens. */
export function forbidNavigation(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** Gives a way to answer a channel. Only the DM's own page may ask, and only with arguments that fit the schema. */
export const handlerFor =
  (dm: BrowserWindow) =>
  <Request extends unknown[]>(
    channel: string,
    schema: z.ZodType<Request>,
    answer: (...request: Request) => unknown,
  ): void =>
    ipcMain.handle(channel, ({ senderFrame }, ...request: unknown[]) => {
      if (senderFrame !== dm.webContents.mainFrame || !isOf(DM_SITE, senderFrame.url))
        throw new Error('Unknown sender.');
      return answer(...schema.parse(request));
    });
