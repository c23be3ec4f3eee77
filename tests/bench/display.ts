import type { Page } from '@playwright/test';
import type { Retcon } from '../e2e/retcon';
import { inApp } from './app';
import { fieldGame } from './maps';
import { median, type Figure } from './measure';

const ROUNDS = 6;
const KEYS_A_ROUND = 12;
/** Longer than the display takes to draw, and shorter than any DM leaves between two turns. */
const PAUSE_MS = 200;

/** Milliseconds from each of several presses of the key that ends the turn to the frame after it. */
const endTurns = (page: Page) =>
  page.evaluate(
    async ({ keys, pause }) => {
      const times = [];
      for (let key = 0; key < keys; key++) {
        await new Promise((rested) => setTimeout(rested, pause));
        const start = performance.now();
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'n', code: 'KeyN', bubbles: true }));
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        times.push(performance.now() - start);
      }
      return times;
    },
    { keys: KEYS_A_ROUND, pause: PAUSE_MS },
  );

async function withDisplay(retcon: Retcon) {
  const tv = await retcon.openDisplay();
  await retcon.resize(1920, 1080, tv);
  await retcon.press('ControlOrMeta+b');
  const turn = tv.getByRole('heading');
  const first = await turn.innerText();
  const times = await endTurns(retcon.page);
  await turn.filter({ hasNotText: first }).waitFor();
  await Promise.all([tv.waitForEvent('close'), retcon.press('ControlOrMeta+d')]);
  return times;
}

export const displayFigures = (): Promise<Figure[]> =>
  inApp(fieldGame(20, 8), async (retcon) => {
    const [closed, live]: number[][] = [[], []];
    await endTurns(retcon.page);
    for (let round = 0; round < ROUNDS; round++) {
      closed.push(...(await endTurns(retcon.page)));
      live.push(...(await withDisplay(retcon)));
    }
    return [
      { key: 'turnMillis', label: 'Ending a turn, from key to frame', value: median(closed), unit: 'ms' },
      {
        key: 'displayRatio',
        label: 'The same with the player display live',
        value: median(live) / median(closed),
        unit: 'x',
        limit: 1.3,
      },
    ];
  });
