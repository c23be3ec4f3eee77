import type { Retcon } from '../e2e/retcon';
import { inApp } from './app';
import { fieldGame } from './maps';
import { median, type Figure } from './measure';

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

async function framesOn(retcon: Retcon, side: number, hero: { x: number; y: number }) {
  const sample = async (x: number, y: number, button: 'left' | 'right') => {
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await circle(retcon, await retcon.tile(x, y), button));
    return median(runs);
  };
  const middle = side / 2;
  const fitted = await sample(middle, middle, 'right');
  while ((await retcon.tile(1, 0))[0] - (await retcon.tile(0, 0))[0] < TILE_PIXELS) await retcon.press(']');
  return { fitted, pan: await sample(middle, middle, 'right'), drag: await sample(hero.x, hero.y, 'left') };
}

export async function frameFigures(): Promise<Figure[]> {
  const on = (side: number, tokens: number) => {
    const game = fieldGame(side, tokens);
    return inApp(game, (retcon) => framesOn(retcon, side, game.state.creatures[0].at!));
  };
  const [small, large] = [await on(20, 8), await on(200, 50)];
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
}
