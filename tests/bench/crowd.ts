import type { Retcon } from '../e2e/retcon';
import { inApp } from './app';
import { gameFrom } from './games';
import { median, type Figure } from './measure';

const ROUNDS = 5;
const SAMPLES = 16;

/** Four heroes and their foes, of five kinds, in round 1 on a field. */
const fightOf = (creatures: number) =>
  gameFrom(
    [
      'campaign craftsmen\nfield 24x18',
      ...['Ada', 'Bram', 'Cai', 'Dara'].map((name, at) => `add ${name} party hp=900 at 4,${4 + 2 * at}`),
      ...Array.from({ length: creatures - 4 }, (_, at) => {
        const kind = ['Goblin', 'Orc', 'Wolf', 'Skeleton', 'Bandit'][at % 5];
        return `add ${kind} foes hp=900 at ${6 + 2 * Math.floor(at / 8)},${2 + 2 * (at % 8)}`;
      }),
      'start',
    ].join('\n'),
  );

/** Each input: the keys before it, the key that is timed, and the keys that put things back. */
const INPUTS = {
  turn: { label: 'Ending a turn', before: [], key: 'n', after: [] },
  damage: { label: 'Dealing damage', before: ['ArrowDown', '3'], key: 'Enter', after: ['Escape'] },
  select: { label: 'Selecting a creature', before: [], key: 'ArrowDown', after: ['Escape'] },
  aim: { label: 'Starting to aim an attack', before: [], key: 'a', after: ['Escape'] },
};
type Input = keyof typeof INPUTS;

/** Milliseconds from the key to the end of the next painted frame. */
const timed = ({ page }: Retcon, input: Input) =>
  page.evaluate(
    async ({ before, key, after, samples }) => {
      async function press(key: string) {
        await new Promise((idle) => setTimeout(idle, 40));
        const code = /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : /^\d$/.test(key) ? `Digit${key}` : key;
        const start = performance.now();
        document.activeElement!.dispatchEvent(
          new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true }),
        );
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        return performance.now() - start;
      }
      const times = [];
      for (let sample = 0; sample < samples; sample++) {
        for (const each of before) await press(each);
        times.push(await press(key));
        for (const each of after) await press(each);
      }
      return times;
    },
    { ...INPUTS[input], samples: SAMPLES },
  );

/** Both fights are open at once and are timed in turn, so that a slow spell of the machine falls on both. */
export const crowdFigures = (): Promise<Figure[]> =>
  inApp(fightOf(8), (few) =>
    inApp(fightOf(60), async (many) => {
      const figures: Figure[] = [];
      for (const [input, { label }] of Object.entries(INPUTS) as [Input, { label: string }][]) {
        const rounds = [];
        for (let round = 0; round <= ROUNDS; round++)
          rounds.push([await timed(few, input), await timed(many, input)]);
        const [small, large] = [0, 1].map((which) =>
          median(rounds.slice(1).flatMap((round) => round[which])),
        );
        figures.push(
          {
            key: `${input}PaintMillis`,
            label: `${label} with 8 creatures, input to paint`,
            value: small,
            unit: 'ms',
          },
          {
            key: `${input}CrowdRatio`,
            label: 'The same with 60',
            value: large / small,
            unit: 'x',
            limit: 1.3,
          },
        );
      }
      return figures;
    }),
  );
