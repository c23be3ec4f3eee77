import { bestiaryOf } from '#shared/prep/bestiary';
import type { Retcon } from '../e2e/retcon';
import { inApp } from './app';
import { gameFrom, LONG_FIGHT } from './games';
import { median, type Figure } from './measure';

const [FEW, MANY] = [50, 5000];
const ROUNDS = 5;
const SAMPLES = 48;
/** Typed and rubbed out again. */
const SEARCHES = ['g', 'go', 'gob', 'go', 'g', '', 'c', 'ca', 'cav', 'cave', 'cave b', 'chimera'];

/** The ready foes, and variations on them up to this number. */
function gameWith(count: number) {
  const game = gameFrom(LONG_FIGHT);
  const bestiary = bestiaryOf(game);
  const ready = bestiary.all;
  const more = Array.from({ length: count - ready.length }, (_, nth) => {
    const foe = ready[nth % ready.length];
    return { ...foe, id: `p0.${nth}`, name: `${foe.name} (${nth})`, ours: false };
  });
  bestiary.put('Import', ...more);
  return game;
}

/** The median milliseconds from an input to the end of the next painted frame. */
const inputToPaint = async ({ page }: Retcon, input: 'search' | 'turn') =>
  median(
    await page.evaluate(
      async ({ input, samples, searches }) => {
        const times = [];
        for (let sample = 0; sample < samples; sample++) {
          await new Promise((idle) => setTimeout(idle, 40));
          const start = performance.now();
          if (input === 'turn')
            document.body.dispatchEvent(
              new KeyboardEvent('keydown', { key: 'n', code: 'KeyN', bubbles: true }),
            );
          else
            Object.assign(document.querySelector('main [type=search]')!, {
              value: searches[sample % searches.length],
            }).dispatchEvent(new Event('input', { bubbles: true }));
          await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
          times.push(performance.now() - start);
        }
        return times;
      },
      { input, samples: SAMPLES, searches: SEARCHES },
    ),
  );

async function roundIn(retcon: Retcon) {
  await retcon.button('Bestiary').click();
  const search = await inputToPaint(retcon, 'search');
  await retcon.button('Table').click();
  return { search, turn: await inputToPaint(retcon, 'turn') };
}

/** Both apps are open at once and measured in turn, so that a slow spell of the machine falls on both. */
export async function bestiaryFigures(): Promise<Figure[]> {
  const rounds = await inApp(gameWith(FEW), (small) =>
    inApp(gameWith(MANY), async (large) => {
      const all = [];
      for (let round = 0; round <= ROUNDS; round++)
        all.push({ few: await roundIn(small), many: await roundIn(large) });
      return all.slice(1);
    }),
  );
  const figuresFor = (input: 'search' | 'turn', key: string, label: string): Figure[] => {
    const [few, many] = (['few', 'many'] as const).map((size) =>
      median(rounds.map((round) => round[size][input])),
    );
    return [
      { key: `${key}Millis`, label: `${label} with 50 foes, input to paint`, value: few, unit: 'ms' },
      { key: `${key}Ratio`, label: 'The same with 5,000', value: many / few, unit: 'x', limit: 1.5 },
    ];
  };
  return [
    ...figuresFor('search', 'foeSearch', 'A key of a bestiary search'),
    ...figuresFor('turn', 'foeTurn', 'Ending a turn'),
  ];
}
