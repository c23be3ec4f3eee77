import { painted } from '#shared/grid/battlefield';
import { tilesOf, type Segment } from '#shared/grid/geometry';
import type { Level } from '#shared/model/dungeon';
import { blankLevel } from '#shared/prep/dungeon/blank';
import type { Command } from '#shared/rules/registered';
import type { Retcon } from '../e2e/retcon';
import { inApp } from './app';
import { gameFrom } from './games';
import { interleaved, median, timeEach, type Figure } from './measure';

const CELL = 10;
const SHORT_WALLS: Segment[] = [
  [2.2, 2.1, 2.9, 2.8],
  [7.1, 2.8, 7.8, 2.1],
  [2.2, 7.9, 2.9, 7.2],
  [7.1, 7.2, 7.8, 7.9],
];
/** Two sides of a room, with an arch in each. */
const SIDES = [0, 2, 6, 8].flatMap((at): Segment[] => [
  [0, at, 0, at + 2],
  [at, 0, at + 2, 0],
]);
const WALLS = [...SIDES, ...SHORT_WALLS, [4, 0.1, 4, 0.9], [0.1, 4, 0.9, 4]] satisfies Segment[];

/** Dark rooms of 10 by 10, each with 14 wall segments, a door and a lamp, so that both sizes look the same from the middle. */
function levelOf(width: number, height: number): Level {
  const level = blankLevel('level', 'Level', width, height);
  const whole = { x: 0, y: 0, w: width, h: height };
  const cells = tilesOf({ x: 0, y: 0, w: width / CELL, h: height / CELL }).map(({ x, y }) => ({
    x: x * CELL,
    y: y * CELL,
  }));
  const key = { name: '', readAloud: '', notes: '', loot: '', foes: [], surprised: 'nobody' as const };
  return {
    ...level,
    field: {
      ...level.field,
      ground: painted(level.field.ground, whole, '.'),
      walls: cells.flatMap(({ x, y }) =>
        WALLS.map(([x1, y1, x2, y2]): Segment => [x + x1, y + y1, x + x2, y + y2]),
      ),
      doors: cells.map(({ x, y }, at) => ({ id: `d${at}`, segment: [x + 4, y, x + 6, y], open: false })),
    },
    dark: [whole],
    lights: cells.map(({ x, y }, at) => ({ id: `l${at}`, x: x + 5.5, y: y + 5.5, range: 4 })),
    rooms: cells.map((cell, at) => ({
      ...key,
      id: `r${at}`,
      number: at + 1,
      rects: [{ ...cell, w: CELL, h: CELL }],
    })),
    stairs: [
      { id: 'in', at: { x: middleOf(width), y: middleOf(height) }, way: 'up', facing: 'west', to: null },
    ],
  };
}

const middleOf = (side: number) => Math.floor(side / 2 / CELL) * CELL + 5;

/** Four heroes in the middle room, with all the fog put back, so that the step lifts everything that is in sight. */
export function partyOn(width: number, height: number) {
  const game = gameFrom('campaign craftsmen\nadd 4 Hero party');
  const commands: Command[] = [
    {
      type: 'enter',
      copy: { dungeon: { id: 'bench', name: 'Bench' }, level: levelOf(width, height), foes: [] },
    },
    { type: 'fogBrush', rect: { x: 0, y: 0, w: width, h: height }, lifted: false },
  ];
  for (const command of commands)
    if (game.play(command).kind !== 'step') throw new Error(`“${command.type}” was refused.`);
  return { game, to: { x: middleOf(width) + 1, y: middleOf(height) } };
}
type Party = ReturnType<typeof partyOn>;

function stepping({ game, to }: Party) {
  return () => {
    const micros = timeEach(1, () => game.play({ type: 'march', targets: [], to }));
    if (!game.steps.at(-1)!.facts.some((fact) => fact.type === 'fogSet' && fact.lifted))
      throw new Error('The step lifted no fog.');
    game.undo();
    return micros / 1000;
  };
}

/** Milliseconds from the click to the frame after it. */
async function click(retcon: Retcon, { to }: Party) {
  const { page } = retcon;
  // The leader's neighbour holds a follower, and a click there would select it.
  const [clientX, clientY] = await retcon.tile(to.x + 1, to.y);
  await page.mouse.move(clientX, clientY);
  await page.mouse.down();
  const millis = await page.evaluate(
    async (at) => {
      const start = performance.now();
      document
        .querySelector('[data-origin]')!
        .dispatchEvent(new PointerEvent('pointerup', { ...at, bubbles: true }));
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return performance.now() - start;
    },
    { clientX, clientY },
  );
  await page.mouse.up();
  await retcon.button('Undo: Move the party').click();
  return millis;
}

/** Both are open at once and are clicked in turn, so that a slow spell of the machine falls on both. */
const clicking = (small: Party, large: Party) =>
  inApp(small.game, (first) =>
    inApp(large.game, async (second) => {
      const runs: number[][] = [];
      for (let run = 0; run < 25; run++) runs.push([await click(first, small), await click(second, large)]);
      return {
        small: median(runs.map(([millis]) => millis)),
        large: median(runs.map(([, millis]) => millis)),
      };
    }),
  );

export async function exploringFigures(): Promise<Figure[]> {
  const [small, large] = [partyOn(30, 30), partyOn(300, 250)];
  const times = {
    drawn: await clicking(small, large),
    decided: interleaved(200, { small: stepping(small), large: stepping(large) }),
  };
  const LABELS = { decided: 'decided and stored', drawn: 'from click to frame' } as const;
  return (['decided', 'drawn'] as const).flatMap((key): Figure[] => [
    {
      key: `${key}StepMillis`,
      label: `A step with sight and fog on 30x30, ${LABELS[key]}`,
      value: times[key].small,
      unit: 'ms',
    },
    {
      key: `${key}StepRatio`,
      label: 'The same on 300x250 with 10,500 walls',
      value: times[key].large / times[key].small,
      unit: 'x',
      limit: 2,
    },
  ]);
}
