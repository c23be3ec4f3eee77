import { app, screen, type BrowserWindow, type Rectangle } from 'electron';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';

const stateSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
});
type WindowState = z.infer<typeof stateSchema>;

const SAVE_DELAY_MS = 300;

const stateFile = (): string => join(app.getPath('userData'), 'window.json');

function isOnScreen({ x, y, width, height }: Rectangle): boolean {
  const area = screen.getDisplayMatching({ x, y, width, height }).workArea;
  return x + width > area.x && x < area.x + area.width && y + height > area.y && y < area.y + area.height;
}

/** The window as it was left. Its place is forgotten if that display has since been unplugged. */
export function rememberedWindow(): { bounds: Partial<Rectangle>; maximized: boolean } {
  try {
    const { bounds, maximized } = stateSchema.parse(JSON.parse(readFileSync(stateFile(), 'utf8')));
    return {
      bounds: isOnScreen(bounds) ? bounds : { width: bounds.width, height: bounds.height },
      maximized,
    };
  } catch {
    const { width, height } = screen.getPrimaryDisplay().workAreaSize;
    return { bounds: { width: Math.min(1440, width), height: Math.min(900, height) }, maximized: false };
  }
}

export function rememberWindow(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    const state: WindowState = { bounds: window.getNormalBounds(), maximized: window.isMaximized() };
    try {
      writeFileAtomic.sync(stateFile(), JSON.stringify(state));
    } catch (error) {
      console.error('The window size could not be remembered.', error);
    }
  };
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  };
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}
