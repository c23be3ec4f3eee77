import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeCampaignFile } from '../../src-shared/formats/campaign-file';
import prepareElectron from '../e2e/global-setup';
import { Retcon } from '../e2e/retcon';
import { fieldGame } from './maps';
import { median, type Figure } from './measure';

/** Without these every frame would wait for the display, and any two maps would seem to cost the same. */
const UNCAPPED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];
const FRAMES = 120;
const TILE_PIXELS = 24;

/** Milliseconds a frame while the pointer circles with a button down. The right one pans, whatever is under it. */
async function circle({ page }: Retcon, [x, y]: readonly number[], button: 'left' | 'right') {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  const mean = await page.evaluate(
    async ({ x, y, frames }) => {
      const view = document.querySelector('[data-origin]')!;
      const start = performance.now();
      for (let frame = 1; frame <= frames; frame++) {
        const turn = (frame / frames) * 4 * Math.PI;
        const at = { clientX: x + 110 * Math.sin(turn), clientY: y + 70 * (1 - Math.cos(turn)) };
        view.dispatchEvent(new PointerEvent('pointermove', { ...at, bubbles: true }));
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      }
      return (performance.now() - start) / frames;
    },
    { x, y, frames: FRAMES },
  );
  await page.keyboard.press('Escape');
  await page.mouse.up({ button });
  return mean;
}

async function framesOn(side: number, tokens: number) {
  const retcon = new Retcon(mkdtempSync(join(tmpdir(), 'retcon-bench-')), UNCAPPED);
  const game = fieldGame(side, tokens);
  const hero = game.state.creatures[0].at!;
  const file = join(retcon.dataFolder, 'field.retcon');
  writeFileSync(
    file,
    writeCampaignFile({
      name: 'Field',
      system: 'craftsmen',
      records: game.journal.records,
    }),
  );
  await retcon.launch();
  await retcon.app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, file);
  await retcon.menu('import');
  await retcon.position.waitFor();

  const sample = async (x: number, y: number, button: 'left' | 'right') => {
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await circle(retcon, await retcon.tile(x, y), button));
    return median(runs);
  };
  const middle = side / 2;
  const fitted = await sample(middle, middle, 'right');
  while ((await retcon.tile(1, 0))[0] - (await retcon.tile(0, 0))[0] < TILE_PIXELS) await retcon.press(']');
  const times = {
    fitted,
    pan: await sample(middle, middle, 'right'),
    drag: await sample(hero.x, hero.y, 'left'),
  };
  await retcon.kill();
  rmSync(retcon.dataFolder, { recursive: true, force: true, maxRetries: 5 });
  return times;
}

export async function frameFigures(): Promise<Figure[]> {
  const stopDisplay = await prepareElectron();
  try {
    const [small, large] = [await framesOn(20, 8), await framesOn(200, 50)];
    const LABELS = { pan: 'panning', fitted: 'panning the whole map', drag: 'dragging a token' } as const;
    return (['pan', 'fitted', 'drag'] as const).flatMap((key): Figure[] => [
      {
        key: `${key}FrameMillis`,
        label: `A frame ${LABELS[key]} on 20x20, 8 tokens`,
        value: small[key],
        unit: 'ms',
      },
      {
        key: `${key}FrameRatio`,
        label: 'The same on 200x200, 50 tokens, 10,000 walls',
        value: large[key] / small[key],
        unit: 'x',
        limit: 2,
      },
    ]);
  } finally {
    stopDisplay();
  }
}
