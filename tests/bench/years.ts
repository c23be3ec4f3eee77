import { rmSync } from 'node:fs';
import type { Retcon } from '../e2e/retcon';
import { folderWith, inTurn, launch, mediansOf, PATIENCE_MS } from './app';
import { longCampaignFile } from './long-campaign';
import type { Figure } from './measure';

const LAUNCHES = 7;
const HISTORY_LAUNCHES = 5;
const ROUNDS = 8;
const PAIRS_A_ROUND = 15;
const NEW_CAMPAIGN_STEPS = 100;

const importing = (steps: number) => async (retcon: Retcon) => {
  await retcon.willOpen(await longCampaignFile(steps));
  await retcon.menu('import');
  await retcon.position.waitFor({ timeout: PATIENCE_MS });
};

/** Of all processes, in megabytes. */
const workingSet = ({ app }: Retcon) =>
  app.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
  );

/** In megabytes, once the two copies have been compared. */
async function memory(retcon: Retcon) {
  await retcon.settled(PATIENCE_MS);
  const all = await workingSet(retcon);
  const inspector = await retcon.page.context().newCDPSession(retcon.page);
  await inspector.send('HeapProfiler.collectGarbage');
  const { usedSize } = await inspector.send('Runtime.getHeapUsage');
  return { memory: all, heap: usedSize / 2 ** 20 };
}

/** Ends a turn and undoes that, again and again. Each is timed from its key to the end of the next painted frame. */
const turnsAndUndos = ({ page }: Retcon) =>
  page.evaluate(async (pairs) => {
    const position = document.querySelector('[aria-label="Where the fight stands"]')!;
    const timed = async (key: KeyboardEventInit) => {
      await new Promise((idle) => setTimeout(idle, 40));
      const [before, start] = [position.textContent, performance.now()];
      document.body.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      if (position.textContent === before) throw new Error('The turn did not move.');
      return performance.now() - start;
    };
    const times = [];
    for (let pair = 0; pair < pairs; pair++)
      times.push({
        action: await timed({ key: 'n', code: 'KeyN' }),
        undo: await timed({ key: 'z', code: 'KeyZ', ctrlKey: true }),
      });
    return times;
  }, PAIRS_A_ROUND);

/** To the first frame of History, to the end of its reading, and for the first two keys of a search. */
const history = ({ page }: Retcon) =>
  page.evaluate(async () => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const start = performance.now();
    document.querySelectorAll<HTMLElement>('nav button')[1].click();
    await painted();
    const open = performance.now() - start;
    const isReading = () => document.querySelector('[aria-label="Earlier nights"]') !== null;
    while (!isReading()) await painted();
    while (isReading()) await new Promise((later) => setTimeout(later, 20));
    await painted();
    const read = performance.now() - start;
    const key = async (value: string) => {
      const pressed = performance.now();
      const input = Object.assign(document.querySelector('[type=search]')!, { value });
      input.dispatchEvent(new Event('input', { bubbles: true }));
      await painted();
      return performance.now() - pressed;
    };
    return { open, read, firstKey: await key('s'), laterKey: await key('so') };
  });

async function measured([empty, fresh, long]: Retcon[]) {
  const [bare, opened] = await inTurn(LAUNCHES, [empty, long], async (retcon) => {
    const sample = { ...(await launch(retcon)), ...(await memory(retcon)) };
    await retcon.app.close();
    return [sample];
  });
  for (const retcon of [fresh, long]) await retcon.launch().then(() => retcon.settled(PATIENCE_MS));
  try {
    const [early, late] = await inTurn(ROUNDS, [fresh, long], turnsAndUndos);
    const played = await workingSet(long);
    const visits = [await history(long)];
    const withHistory = await memory(long);
    while (visits.length < HISTORY_LAUNCHES) {
      await long.app.close();
      await long.launch();
      await long.settled(PATIENCE_MS);
      visits.push(await history(long));
    }
    return { bare, opened, early, late, played, past: { ...mediansOf(visits), ...withHistory } };
  } finally {
    for (const retcon of [fresh, long]) await retcon.kill();
  }
}

/** `suffix` ends each key, so that another length can be reported beside the usual one. */
export async function yearsFigures(steps = 100_000, suffix = ''): Promise<Figure[]> {
  const apps = [
    await folderWith((retcon) => retcon.createCampaign('Empty')),
    await folderWith(importing(NEW_CAMPAIGN_STEPS)),
    await folderWith(importing(steps)),
  ];
  const { bare, opened, early, late, played, past } = await measured(apps).finally(() => {
    for (const { dataFolder } of apps) rmSync(dataFolder, { recursive: true, force: true, maxRetries: 5 });
  });
  const long = `at ${steps.toLocaleString('en-GB')} steps`;
  const [turnRatio, undoRatio] = [late.action / early.action, late.undo / early.undo];
  const figures: [string, string, number, Figure['unit'], number?][] = [
    ['openMillis', 'Launch to the Table of an empty campaign', bare.launch, 'ms'],
    ['openRatio', `The same ${long}`, opened.launch / bare.launch, 'x', 1.5],
    ['pageOpenMillis', 'Of that, from the start of the page', bare.page, 'ms'],
    ['pageOpenRatio', `The same ${long}`, opened.page / bare.page, 'x'],
    ['actionMillis', 'Ending a turn in a new campaign, input to paint', early.action, 'ms'],
    ['turnRatio', `The same ${long}`, turnRatio, 'x', 1.2],
    ['undoPaintMillis', 'An undo in a new campaign, input to paint', early.undo, 'ms'],
    ['undoRatio', `The same ${long}`, undoRatio, 'x', 1.2],
    ['actionRatio', 'The worse of the two', Math.max(turnRatio, undoRatio), 'x', 1.2],
    ['memoryMegabytes', 'Memory of all processes with an empty campaign', bare.memory, 'MB'],
    ['memoryRatio', `The same ${long}`, opened.memory / bare.memory, 'x', 1.5],
    ['pageHeapMegabytes', 'Of that, the page’s JavaScript heap', bare.heap, 'MB'],
    ['pageHeapRatio', `The same ${long}`, opened.heap / bare.heap, 'x'],
    ['historyOpenMillis', `Opening History ${long}`, past.open, 'ms'],
    ['historyReadMillis', 'Until it has read the earlier nights', past.read, 'ms'],
    ['historyFirstKeyMillis', 'The first key of a search, straight after', past.firstKey, 'ms'],
    ['historyKeyMillis', 'The next key', past.laterKey, 'ms'],
    ['historyFirstKeyRatio', 'The first key, against the next', past.firstKey / past.laterKey, 'x', 1.5],
    ['playedMemoryRatio', 'Memory just before History, against an empty campaign', played / bare.memory, 'x'],
    [
      'historyMemoryRatio',
      'The same once History has read and searched',
      past.memory / bare.memory,
      'x',
      1.3,
    ],
    ['historyHeapMegabytes', 'Of that, the page’s JavaScript heap', past.heap, 'MB'],
  ];
  return figures.map(([key, label, value, unit, limit]) => ({
    key: key + suffix,
    label,
    value,
    unit,
    limit,
  }));
}
