import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Retcon } from '../e2e/retcon';
import { longCampaignFile } from './long-campaign';
import { median, type Figure } from './measure';

const PATIENCE_MS = 30 * 60_000;

/** In the app's own main process, so that both sides of the ratio run on one engine. */
function parseMillis({ app }: Retcon, file: string) {
  return app.evaluate(async (_electron, path) => {
    const read: typeof createReadStream = process.getBuiltinModule('node:fs').createReadStream;
    const start = performance.now();
    let rest = '';
    for await (const text of read(path, { encoding: 'utf8', highWaterMark: 2 ** 20 })) {
      const lines = (rest + text).split('\n');
      rest = lines.pop()!;
      for (const line of lines) JSON.parse(line);
    }
    return performance.now() - start;
  }, file);
}

/** From choosing the file to the painted Table. */
async function importMillis(retcon: Retcon, file: string) {
  await retcon.willOpen(file);
  return retcon.button('Import a file').evaluate(async (button: HTMLElement, patience) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector('[aria-label="Where the fight stands"]')) {
      const problem = document.querySelector('[role=alert]')?.textContent;
      if (problem || performance.now() - start > patience) throw new Error(problem ?? 'It took too long.');
      await new Promise((later) => setTimeout(later, 10));
    }
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  }, PATIENCE_MS);
}

async function timesFor(file: string) {
  const retcon = new Retcon(mkdtempSync(join(tmpdir(), 'retcon-bench-')));
  await retcon.launch();
  try {
    const times = { parsing: await parseMillis(retcon, file), importing: await importMillis(retcon, file) };
    // Playwright can lose a call to the main process while that writes the second copy.
    await retcon.settled(PATIENCE_MS);
    return times;
  } finally {
    await retcon.kill();
    rmSync(retcon.dataFolder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** `suffix` ends each key, so that another length can be reported beside the usual one. */
export async function campaignImportFigures(steps = 100_000, suffix = '', rounds = 5): Promise<Figure[]> {
  const file = await longCampaignFile(steps);
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await timesFor(file));
  const parsing = median(times.map((each) => each.parsing));
  const importing = median(times.map((each) => each.importing));
  return [
    {
      key: `parseMillis${suffix}`,
      label: `Reading and parsing a file of ${steps.toLocaleString('en-GB')} steps`,
      value: parsing,
      unit: 'ms',
    },
    { key: `importMillis${suffix}`, label: 'Importing it, to a usable Table', value: importing, unit: 'ms' },
    {
      key: `importRatio${suffix}`,
      label: 'The import against the parsing',
      value: importing / parsing,
      unit: 'x',
      limit: 5,
    },
  ];
}
