import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol, type Session } from 'electron';

/** An origin, and the one page that it serves. */
export interface Site {
  origin: string;
  page: string;
}

export const DM_SITE: Site = { origin: 'app://retcon', page: '/index.html' };
export const PLAYERS_SITE: Site = { origin: 'app://players', page: '/player/index.html' };

const RENDERER_FOLDER = join(import.meta.dirname, '../renderer');
const ASSET = /^\/assets\/\w[\w.-]*$/;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const isOf = ({ origin }: Site, url: string): boolean =>
  url === origin || url.startsWith(`${origin}/`);

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges: { standard: true, secure: true } }]);
}

export function serve(session: Session, site: Site): void {
  session.protocol.handle('app', async ({ url }) => {
    const { pathname } = new URL(url);
    const body =
      isOf(site, url) &&
      (pathname === site.page || ASSET.test(pathname)) &&
      (await readFile(join(RENDERER_FOLDER, pathname)).catch(() => null));
    if (!body) return new Response(null, { status: 404 });
    const type = CONTENT_TYPES[extname(pathname)] ?? 'application/octet-stream';
    return new Response(body, { headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY } });
  });
}
