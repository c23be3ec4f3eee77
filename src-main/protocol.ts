import { protocol } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

export const ORIGIN = 'app://retcon';

const RENDERER_FOLDER = join(import.meta.dirname, '../renderer');
const BUILT_FILE = /^\/(index\.html|assets\/\w[\w.-]*)$/;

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

export const isOurs = (url: string): boolean => url === ORIGIN || url.startsWith(`${ORIGIN}/`);

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges: { standard: true, secure: true } }]);
}

export function serveRenderer(): void {
  protocol.handle('app', async ({ url }) => {
    const { pathname } = new URL(url);
    const body =
      isOurs(url) &&
      BUILT_FILE.test(pathname) &&
      (await readFile(join(RENDERER_FOLDER, pathname)).catch(() => null));
    if (!body) return new Response(null, { status: 404 });
    const type = CONTENT_TYPES[extname(pathname)] ?? 'application/octet-stream';
    return new Response(body, { headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY } });
  });
}
