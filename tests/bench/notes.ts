import { rmSync } from 'node:fs';
import { mean } from 'es-toolkit';
import type { Retcon } from '../e2e/retcon';
import { folderWith, inTurn, launch, PATIENCE_MS } from './app';
import type { Figure } from './measure';
import { gameWithNotes } from './notebook';

const SIZES = [50, 5000];
const LAUNCHES = 5;
const ROUNDS = 5;
/** Common words, a rare one, one that no note has, and a tag. Each is typed into a new search. */
const SEARCHES = ['stone gate', 'marven', 'enchanter', '#gor'];
const TYPED = 'the old ford';
const MS_BETWEEN_KEYS = 60;

/**
 * Types real keys, and times each from its event's timestamp to the end of the next painted frame. With `saves`, each
 * is then stored at once, as it would be within a second, and the frame after that counts too.
 */
async function timeKeys({ page }: Retcon, text: string, saves = false) {
  const times = [];
  for (const key of text) {
    const timing = await page.evaluateHandle((saves) => {
      const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const time = async ({ timeStamp }: Event) => {
        await painted();
        if (saves) {
          document.body.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
          await painted();
        }
        return performance.now() - timeStamp;
      };
      return {
        millis: new Promise<number>((done) =>
          addEventListener('keydown', (event) => done(time(event)), { capture: true, once: true }),
        ),
      };
    }, saves);
    await page.keyboard.type(key);
    times.push(await timing.evaluate(({ millis }) => millis));
    await page.waitForTimeout(MS_BETWEEN_KEYS);
  }
  return times;
}

async function searching(retcon: Retcon) {
  const times = [];
  for (const text of SEARCHES) {
    // A step of play comes first, so that nothing is left of the search before.
    await retcon.press('n', 'ControlOrMeta+f');
    await retcon.field('Find').waitFor();
    times.push(await timeKeys(retcon, text));
    await retcon.press('Escape');
  }
  return [{ key: mean(times.flat()), first: mean(times.map(([first]) => first)) }];
}

async function openEditor(retcon: Retcon) {
  await retcon.button('Notes').first().click();
  await retcon.button('Write').click();
  await retcon.page.locator('.cm-content').focus();
  await retcon.press('ControlOrMeta+End');
}

async function measured(apps: Retcon[]) {
  const launches = await inTurn(LAUNCHES, apps, async (retcon) => {
    const sample = await launch(retcon);
    await retcon.app.close();
    return [sample];
  });
  try {
    for (const retcon of apps) await retcon.launch().then(() => retcon.settled(PATIENCE_MS));
    const searches = await inTurn(ROUNDS, apps, searching);
    for (const retcon of apps) await openEditor(retcon);
    const typing = await inTurn(ROUNDS, apps, async (retcon) => {
      const typed = mean(await timeKeys(retcon, TYPED, true));
      await retcon.button(/^Undo.*Write/).waitFor();
      return [{ typed }];
    });
    return apps.map((_, at) => ({ ...launches[at], ...searches[at], ...typing[at] }));
  } finally {
    for (const retcon of apps) await retcon.kill();
  }
}

export async function notesFigures(): Promise<Figure[]> {
  const apps: Retcon[] = [];
  for (const size of SIZES) apps.push(await folderWith((retcon) => retcon.importGame(gameWithNotes(size))));
  const [few, many] = await measured(apps).finally(() => {
    for (const { dataFolder } of apps) rmSync(dataFolder, { recursive: true, force: true, maxRetries: 5 });
  });
  const pair = (key: string, label: string, of: keyof typeof few, limit?: number): Figure[] => [
    { key: `${key}Millis`, label, value: few[of], unit: 'ms' },
    { key: `${key}Ratio`, label: 'The same with 5,000', value: many[of] / few[of], unit: 'x', limit },
  ];
  return [
    ...pair('notesOpen', 'Launch to the Table with 50 notes', 'launch', 1.3),
    ...pair('noteSearch', 'A key of a search with 50 notes, key to paint', 'key', 1.3),
    ...pair('noteSearchFirst', 'The first key of each search alone', 'first'),
    ...pair('noteTyping', 'A key in a note and its save, with 50 notes', 'typed', 1.3),
  ];
}
