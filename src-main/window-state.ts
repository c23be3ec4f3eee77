import { screen, type BrowserWindow, type Rectangle } from 'electron';
import { debounce } from 'es-toolkit';
import { z } from 'zod';
import { recall, remember } from './remembered';

const stateSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
});

const SAVE_DELAY_MS = 300;

function isOnScreen({ x, y, width, height }: Rectangle): boolean {
  const area = screen.getDisplayMatching({ x, y, width, height }).workArea;
  return x + width > area.x && x < area.x + area.width && y + height > area.y && y < area.y + area.height;
}

/** The window as it was left. Its place is forgotten if that display has since been unplugged. */
export function rememberedWindow(): { bounds: Partial<Rectangle>; maximized: boolean } {
  const left = recall('window', stateSchema);
  if (!left) {
    const { width, height } = screen.getPrimaryDisplay().workAreaSize;
    return { bounds: { width: Math.min(1440, width), height: Math.min(900, height) }, maximized: false };
  }
  const { bounds, maximized } = left;
  return { bounds: isOnScreen(bounds) ? bounds : { width: bounds.width, height: bounds.height }, maximized };
}

export function rememberWindow(window: BrowserWindow): void {
  const save = (): void =>
    remember('window', { bounds: window.getNormalBounds(), maximized: window.isMaximized() });
  const saveSoon = debounce(save, SAVE_DELAY_MS);
  window
    .on('resize', saveSoon)
    .on('move', saveSoon)
    .on('close', () => saveSoon.cancel())
    .on('close', save);
}
