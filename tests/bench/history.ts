import { applyAmendment, previewAmendment, type Amendment, type Edit } from '#shared/amend/amendment';
import { recorded } from '#shared/dice/rolls';
import { decide } from '#shared/engine/decide';
import type { Retcon } from '../e2e/retcon';
import { inApp } from './app';
import { gameFrom, LONG_FIGHT } from './games';
import { interleaved, median, timeEach, type Figure } from './measure';

const SAMPLES = 60;

/** A fight in which every turn is an attack and an end of turn, with a hit point healed now and then. */
function fightOf(steps: number) {
  const names = ['Hero', 'Goblin'].flatMap((kind) => [1, 2, 3, 4].map((number) => `"${kind} ${number}"`));
  const lineUp = names.map(
    (name, at) => `init ${name} ${20 - at}\nplace ${name} ${at < 4 ? 5 : 6},${2 + 2 * (at % 4)}`,
  );
  const turns = Array.from({ length: steps / 2 }, (_, turn) => {
    const [actor, target] = [names[turn % 8], names[(turn + 4) % 8]];
    return `${turn % 7 === 6 ? `heal ${actor} 1` : `attack ${actor} ${target}`}\nnext`;
  });
  return gameFrom([LONG_FIGHT.replace('start', 'field 12x12'), ...lineUp, 'start', ...turns].join('\n'));
}

function previewFigures(): Figure[] {
  const game = fightOf(2000);
  const index = game.steps.findIndex(({ command }) => command.type === 'act');
  const tail = game.steps.slice(index);
  const { command } = tail[0];
  const edit = { kind: 'change', index, command: { ...command, options: { outcome: 'miss' } } } as Edit;
  const times = interleaved(20, {
    once: () =>
      timeEach(1, () => {
        let state = game.stateAfter(index);
        for (const step of tail) {
          const decision = decide(game.system, state, step.id, step.command, recorded(step.rolls));
          if (decision.kind !== 'step') throw new Error('The tail was refused.');
          state = decision.state;
        }
      }),
    preview: () =>
      timeEach(1, () => {
        const amendment = previewAmendment(game, edit);
        if (amendment.kind === 'refusal' || amendment.rows.some(({ fate }) => fate !== 'kept'))
          throw new Error('The preview stopped short.');
      }),
  });
  return [
    { key: 'tailMillis', label: 'Deciding a tail of 2,000 steps once', value: times.once / 1000, unit: 'ms' },
    {
      key: 'previewRatio',
      label: 'Previewing an amendment of its first step',
      value: times.preview / times.once,
      unit: 'x',
      limit: 1.5,
    },
  ];
}

/** A wound that is healed at once, followed by so many turns. */
function healedWound(turns: number) {
  const game = gameFrom(
    `campaign freeform\nadd Ada party hp=30\nstart\ndamage Ada 2\nheal Ada 30\n${'next\n'.repeat(turns)}`,
  );
  const edit = { kind: 'change', index: 3, command: { ...game.steps[3].command, amount: '20' } } as Edit;
  return { game, preview: () => previewAmendment(game, edit) as Amendment };
}

function rejoiningFigures(): Figure[] {
  const far = healedWound(2000);
  const times = interleaved(20, { far: () => timeEach(5, far.preview) });
  applyAmendment(far.game, far.preview());
  return [
    {
      key: 'rejoinMillis',
      label: 'Previewing an amendment that rejoins, 2,000 steps back',
      value: times.far / 1000,
      unit: 'ms',
    },
    {
      key: 'rejoinKilobytes',
      label: 'What it stores',
      value: JSON.stringify(far.game.journal.records.at(-1)).length / 1000,
      unit: 'kB',
    },
  ];
}

type Input = 'turn' | 'seek' | 'scroll';

/** The median milliseconds from an input to the end of the next painted frame. */
const inputToPaint = async ({ page }: Retcon, input: Input) =>
  median(
    await page.evaluate(
      async ({ input, samples }) => {
        const timeline = document.querySelector('[role=slider]') ?? document.body;
        const list = document.querySelector('[aria-label=Steps] > div')!;
        const { left, width } = timeline.getBoundingClientRect();
        const times = [];
        for (let sample = 0; sample < samples; sample++) {
          await new Promise((idle) => setTimeout(idle, 40));
          const share = (sample * 0.618) % 1;
          const start = performance.now();
          if (input === 'turn')
            document.body.dispatchEvent(
              new KeyboardEvent('keydown', { key: 'n', code: 'KeyN', bubbles: true }),
            );
          else if (input === 'scroll') list.scrollTop = share * list.scrollHeight;
          else
            timeline.dispatchEvent(
              new PointerEvent('pointermove', { clientX: left + share * width, buttons: 1, bubbles: true }),
            );
          await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
          times.push(performance.now() - start);
        }
        return times;
      },
      { input, samples: SAMPLES },
    ),
  );

async function seekFigures(): Promise<Figure[]> {
  const { turn, seek } = await inApp(fightOf(2000), async (retcon) => {
    const rounds = [];
    for (let round = 0; round < 4; round++) {
      const turn = await inputToPaint(retcon, 'turn');
      await retcon.press('ArrowLeft');
      const seek = await inputToPaint(retcon, 'seek');
      await retcon.button('Back to now').click();
      rounds.push({ turn, seek });
    }
    const warm = rounds.slice(1);
    return { turn: median(warm.map(({ turn }) => turn)), seek: median(warm.map(({ seek }) => seek)) };
  });
  return [
    {
      key: 'actionPaintMillis',
      label: 'Ending a turn in a 2,000-step fight, input to paint',
      value: turn,
      unit: 'ms',
    },
    { key: 'seekRatio', label: 'Seeking to any of its steps', value: seek / turn, unit: 'x', limit: 2 },
  ];
}

async function browseFigures(): Promise<Figure[]> {
  const browse = (steps: number) =>
    inApp(fightOf(steps), async (retcon) => {
      await retcon.press('ControlOrMeta+2');
      await retcon.page.getByRole('region', { name: 'Steps' }).waitFor();
      await retcon.page.waitForFunction(
        (least) => document.querySelector('[aria-label=Steps] > div')!.scrollHeight > least,
        steps * 20,
        { timeout: 120_000 },
      );
      return inputToPaint(retcon, 'scroll');
    });
  const [short, long] = [await browse(1000), await browse(100_000)];
  return [
    {
      key: 'historyScrollMillis',
      label: 'A jump of the History list at 1,000 steps',
      value: short,
      unit: 'ms',
    },
    {
      key: 'historyScrollRatio',
      label: 'The same at 100,000 steps',
      value: long / short,
      unit: 'x',
      limit: 2,
    },
  ];
}

export const historyFigures = async (): Promise<Figure[]> => [
  ...previewFigures(),
  ...rejoiningFigures(),
  ...(await seekFigures()),
  ...(await browseFigures()),
];
