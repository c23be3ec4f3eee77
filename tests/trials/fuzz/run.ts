import { mkdirSync, writeFileSync } from 'node:fs';
import { Worker, type MessagePort } from 'node:worker_threads';
import { withCommas } from '#shared/util/text';
import type { Options, Result } from '../trial';
import { runCase, type Outcome } from './targets';

/** In processor time, so that a busy machine does not look like a hang. */
const HANG_SECONDS = 10;
const HEAP_MB = 1024;

export function serveCases(port: MessagePort) {
  port.on('message', async (order: Parameters<typeof runCase>) => port.postMessage(await runCase(...order)));
}

const cpuSeconds = () => process.cpuUsage().user / 1e6;

/** Runs cases on a thread of their own, which is ended and replaced where one never comes back. */
class Runner {
  #worker: Worker | undefined;

  run(...order: Parameters<typeof runCase>) {
    const worker = (this.#worker ??= new Worker(process.argv[1], {
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, stackSizeMb: 1 },
    }));
    return new Promise<Outcome>((resolve) => {
      const settle = (outcome: Outcome) => {
        clearInterval(watch);
        worker.off('message', settle).off('error', abandon);
        resolve(outcome);
      };
      const abandon = ({ message }: Error) => {
        settle({ taken: 0, refused: 0, fault: { input: '', error: message } });
        this.stop();
      };
      const began = cpuSeconds();
      const watch = setInterval(() => {
        if (cpuSeconds() - began > HANG_SECONDS) abandon(new Error(`It hung for ${HANG_SECONDS} s.`));
      }, 500);
      worker.on('message', settle).on('error', abandon).postMessage(order);
    });
  }

  stop() {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}

function keep(name: string, input: string) {
  mkdirSync('test-results/trials', { recursive: true });
  writeFileSync(`test-results/trials/${name}.txt`, input);
  return `test-results/trials/${name}.txt`;
}

export async function fuzz(target: string, { seed, seconds, only }: Options): Promise<Result> {
  const runner = new Runner();
  const failures = new Map<string, Result['failures'][number]>();
  const figures = { taken: 0, refused: 0, failed: 0 };
  let number = only ?? 1;
  let until: number | undefined;
  do {
    const { taken, refused, fault } = await runner.run(target, seed, number);
    until ??= Date.now() + seconds * 1000;
    figures.taken += taken;
    figures.refused += refused;
    if (fault) figures.failed++;
    // One failure is shown for each place that fails.
    const place = fault && (/\n\s+at .*\n.*/.exec(fault.error)?.[0] ?? '') + fault.error.slice(0, 24);
    if (fault && !failures.has(place!)) {
      const input =
        fault.input.length > 300
          ? `in ${keep(`${target}-${number}`, fault.input)}`
          : JSON.stringify(fault.input);
      const what = `${fault.error.split('\n').slice(0, 12).join('\n')}${fault.input && `\nInput: ${input}`}`;
      failures.set(place!, { what, repeat: `--case ${number}` });
    }
    number++;
  } while (only === undefined && Date.now() < until);
  runner.stop();
  const { taken, refused } = figures;
  return {
    figures,
    summary: `${withCommas(taken)} taken, ${withCommas(refused)} refused`,
    failures: [...failures.values()],
  };
}
