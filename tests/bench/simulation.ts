import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Worker, type MessagePort } from 'node:worker_threads';
import { mapValues } from 'es-toolkit';
import { transition } from 'xstate';
import { simulateFight } from '#shared/simulation/fight';
import { systemOf } from '#shared/systems/registry';
import { SHAPE_SHIFTER_DEFINED } from '../support/shape-shifter-defined';
import { gameFrom } from './games';
import { interleaved, median, type Figure } from './measure';
import { FIFTH_EDITION_SKIRMISH, plainSkirmish, skirmish } from './skirmish';

function fighter({ system, state } = skirmish()) {
  let seed = 0;
  return (fights: number) => {
    for (let fight = 0; fight < fights; fight++) simulateFight(system, state, ++seed);
  };
}

function cpuMicros(work: () => void) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** What the bench does when it is started as a worker. */
export function serveFights(port: MessagePort) {
  const fight = fighter();
  port.on('message', (fights: number) => port.postMessage(fight(fights)));
}

async function twoWorkersAgainstOne() {
  const workers = [0, 1].map(() => new Worker(process.argv[1]));
  const timed = async (team: Worker[], fights = 200) => {
    const start = performance.now();
    for (const worker of team) worker.postMessage(fights);
    await Promise.all(team.map((worker) => once(worker, 'message')));
    return performance.now() - start;
  };
  await timed(workers, 1000);
  const gains = [];
  for (let round = 0; round < 7; round++)
    gains.push((2 * (await timed([workers[round % 2]]))) / (await timed(workers)));
  await Promise.all(workers.map((worker) => worker.terminate()));
  return median(gains);
}

export async function fifthEditionFightFigures(): Promise<Figure[]> {
  await systemOf('5e').content.load?.();
  const [craftsmen, fifth] = [fighter(), fighter(gameFrom(FIFTH_EDITION_SKIRMISH))];
  craftsmen(300);
  fifth(300);
  const times = interleaved(20, {
    craftsmen: () => cpuMicros(() => craftsmen(25)) / 25,
    fifth: () => cpuMicros(() => fifth(25)) / 25,
  });
  return [
    {
      key: 'fifthFightMillis',
      label: 'A simulated fight of four against four in Fifth Edition',
      value: times.fifth / 1000,
      unit: 'ms',
    },
    {
      key: 'fifthFightRatio',
      label: 'That against the Craftsmen fight',
      value: times.fifth / times.craftsmen,
      unit: 'x',
      limit: 2,
    },
  ];
}

/** Games differ in how long their fights are, so the starting points are compared by the turn. */
function turnsInAFight({ system, state }: ReturnType<typeof gameFrom>) {
  let turns = 0;
  for (let seed = 1; seed <= 100; seed++)
    simulateFight(system, state, seed, ({ command }) => (turns += Number(command.type === 'next')));
  return turns / 100;
}

export function definedFightFigures(): Figure[] {
  const figures = 'hp=16 str=2 dex=2 ac=2 weapon=1d8';
  const starting = (key: string, traits: string, bow = 'range=10') =>
    plainSkirmish(`campaign freeform\ngame ${key}`, traits, `${traits} ${bow}`);
  const games = mapValues(
    {
      coded: plainSkirmish('campaign shape-shifter', figures, `${figures},missile`),
      defined: plainSkirmish(`campaign freeform\n${SHAPE_SHIFTER_DEFINED}`, figures, `${figures} range=99`),
      d20: starting('d20', 'hp=16 attack=+2 defence=12 damage=1d8+2'),
      'roll-under': starting('roll-under', 'hp=14 body=12 grace=12 armour=1 weapon=1d8'),
      '2d6': starting('2d6', 'hp=8 force=1 blow=2', 'reach=far'),
      pool: starting('pool', 'might=4 agility=4 armour=2'),
      percentile: starting('percentile', 'hp=16 fight=60 shoot=60 weapon=1d8'),
    },
    gameFrom,
  );
  const fighters = mapValues(games, (game) => fighter(game));
  for (const fight of Object.values(fighters)) fight(400);
  const times = interleaved(
    15,
    mapValues(fighters, (fight) => () => cpuMicros(() => fight(25)) / 25),
  );
  const byTurn = mapValues(games, (game, key) => times[key] / turnsInAFight(game));
  const { coded, defined, ...starters } = byTurn;
  return [
    {
      key: 'definedFightMillis',
      label: 'A simulated fight of four against four in Shape Shifter as a definition',
      value: times.defined / 1000,
      unit: 'ms',
    },
    {
      key: 'definedFightRatio',
      label: 'That against the same fight in the coded game',
      value: times.defined / times.coded,
      unit: 'x',
      limit: 1.5,
    },
    ...Object.entries({ 'Shape Shifter': defined, ...starters }).map(([name, micros]): Figure => ({
      key: `definedTurnRatio ${name}`,
      label: `A turn in ${name} against one in the coded game`,
      value: micros / coded,
      unit: 'x',
      limit: 1.5,
    })),
  ];
}

export async function simulationFigures(): Promise<Figure[]> {
  const fight = fighter();
  const { machine } = skirmish().system.round.procedure;
  const midTurn = machine.resolveState({ value: { fighting: { round: { turn: 'actions' } } }, context: {} });
  // A worker's first few hundred fights are slower, while V8 compiles the rules.
  fight(300);
  const times = interleaved(20, {
    bare: () =>
      cpuMicros(() => {
        for (let call = 0; call < 2000; call++) transition(machine, midTurn, { type: 'END_TURN' });
      }) / 2000,
    fight: () => cpuMicros(() => fight(25)) / 25,
  });
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const [early, late] = [0, 10_000].map((fights) => {
    fight(fights);
    collect();
    return process.memoryUsage().heapUsed;
  });
  return [
    {
      key: 'fightMillis',
      label: 'A simulated fight of four against four',
      value: times.fight / 1000,
      unit: 'ms',
    },
    {
      key: 'fightsRatio',
      label: '200 of them against 100,000 bare transitions',
      value: (200 * times.fight) / (100_000 * times.bare),
      unit: 'x',
      limit: 0.27,
    },
    {
      key: 'heapRatio',
      label: 'The heap after 10,000 more fights, against before',
      value: late / early,
      unit: 'x',
      limit: 1.1,
    },
    {
      key: 'workersGain',
      label: 'Fights a second on two workers against one (1.7x or more)',
      value: await twoWorkersAgainstOne(),
      unit: 'x',
    },
  ];
}
