import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Worker, type MessagePort } from 'node:worker_threads';
import { transition } from 'xstate';
import { simulateFight } from '#shared/simulation/fight';
import { systemOf } from '#shared/systems/registry';
import { gameFrom } from './games';
import { interleaved, median, type Figure } from './measure';
import { FIFTH_EDITION_SKIRMISH, skirmish } from './skirmish';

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
