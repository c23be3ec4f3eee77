import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game } from '#shared/engine/game';
import { Retcon } from '../e2e/retcon';

/** Without these every frame would wait for the display, and any two things would seem to cost the same. */
export const UNCAPPED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

/** Measures something in the real app, with this game open at the Table. */
export async function inApp<Result>(game: Game, measure: (retcon: Retcon) => Promise<Result>) {
  const retcon = new Retcon(mkdtempSync(join(tmpdir(), 'retcon-bench-')), UNCAPPED);
  await retcon.launch();
  try {
    await retcon.importGame(game);
    await retcon.settled(120_000);
    return await measure(retcon);
  } finally {
    await retcon.kill();
    rmSync(retcon.dataFolder, { recursive: true, force: true, maxRetries: 5 });
  }
}
