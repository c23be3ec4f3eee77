import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game } from '#shared/engine/game';
import { Retcon } from '../e2e/retcon';
import { median } from './measure';

export const PATIENCE_MS = 30 * 60_000;

/** Without these every frame would wait for the display, and any two things would seem to cost the same. */
const UNCAPPED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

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

/** A data folder with one campaign in it, both copies written, and the app closed. */
export async function folderWith(begin: (retcon: Retcon) => Promise<unknown>) {
  const retcon = new Retcon(mkdtempSync(join(tmpdir(), 'retcon-bench-')), UNCAPPED);
  await retcon.launch();
  await begin(retcon);
  await retcon.settled(PATIENCE_MS);
  await retcon.app.close();
  return retcon;
}

/** Starts the app, and gives the time from the start of its process to the first frame of the Table. */
export async function launch(retcon: Retcon) {
  await retcon.launch({ resize: false });
  const { origin, table } = await retcon.page.evaluate(async () => {
    while (performance.getEntriesByName('table').length === 0)
      await new Promise((later) => setTimeout(later, 20));
    return { origin: performance.timeOrigin, table: performance.getEntriesByName('table')[0].startTime };
  });
  const sinceStart = await retcon.app.evaluate(() => performance.timeOrigin);
  return { launch: origin + table - sinceStart, page: table };
}

export const mediansOf = <Key extends string>(samples: Record<Key, number>[]) =>
  Object.fromEntries(
    Object.keys(samples[0]).map((key) => [key, median(samples.map((sample) => sample[key as Key]))]),
  ) as Record<Key, number>;

/** The two apps take turns, so that a slow spell of the machine falls on both. */
export async function inTurn<Key extends string>(
  rounds: number,
  apps: Retcon[],
  sample: (retcon: Retcon) => Promise<Record<Key, number>[]>,
) {
  const samples = apps.map((): Record<Key, number>[] => []);
  for (let round = 0; round <= rounds; round++)
    for (const [at, retcon] of apps.entries()) {
      const taken = await sample(retcon);
      if (round > 0) samples[at].push(...taken);
    }
  return samples.map(mediansOf);
}
