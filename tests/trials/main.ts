import { randomInt } from 'node:crypto';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { parentPort } from 'node:worker_threads';
import { readNumber } from '#shared/forms/fields';
import { refuse } from '#shared/util/refusal';
import { counted, oneOf } from '#shared/util/text';
import { SYSTEM_IDS } from './fuzz/corpus';
import { fuzz, serveCases } from './fuzz/run';
import { TARGETS } from './fuzz/targets';
import { markupIn } from './markup';
import { clearStage } from './stage';
import { DISKS } from './storage/disks';
import { control, kills } from './storage/kills';
import { MISHAPS } from './storage/mishaps';
import type { Options, Result, Trial } from './trial';

const GROUPS: Record<string, Record<string, Trial>> = {
  fuzz: Object.fromEntries(Object.keys(TARGETS).map((name) => [name, (options) => fuzz(name, options)])),
  markup: Object.fromEntries(SYSTEM_IDS.map((system) => [`markup-${system}`, markupIn(system)])),
  mishaps: MISHAPS,
  disks: DISKS,
  kills: { control, kills },
};
const TRIALS = Object.entries(GROUPS).flatMap(([group, trials]) =>
  Object.entries(trials).map(([name, run]) => ({ group, name, run })),
);

function readArguments() {
  const { values, positionals: names } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: 'string', default: `${randomInt(1e6)}` },
      kills: { type: 'string', default: '200' },
      seconds: { type: 'string', default: '5' },
      case: { type: 'string' },
      json: { type: 'boolean' },
    },
  });
  const known = [...new Set([...Object.keys(GROUPS), ...TRIALS.map(({ name }) => name)])];
  for (const name of names)
    if (!known.includes(name)) refuse(`There is no trial called “${name}”. Use ${oneOf(known)}.`);
  const options: Options = {
    seed: readNumber('--seed', values.seed, 0, 1e9),
    kills: readNumber('--kills', values.kills, 1, 1e5),
    seconds: readNumber('--seconds', values.seconds, 1, 1e5),
    only: values.case === undefined ? undefined : readNumber('--case', values.case, 1, 1e9),
  };
  const chosen = TRIALS.filter(
    ({ group, name }) => names.length === 0 || names.includes(group) || names.includes(name),
  );
  return { options, chosen, json: values.json };
}

async function report({ options, chosen, json }: ReturnType<typeof readArguments>) {
  const say = json ? console.error : console.log;
  say(`Seed ${options.seed}, Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  const results: Record<string, Result> = {};
  for (const { name, run } of chosen) {
    const { summary, failures, skipped } = (results[name] = await run(options).catch(
      (error: Error): Result => ({
        figures: {},
        summary: 'did not finish',
        failures: [{ what: error.stack ?? error.message }],
      }),
    ));
    say(`${failures.length > 0 ? 'FAILED ' : skipped ? 'NOT RUN' : 'passed '} ${name.padEnd(22)} ${summary}`);
    for (const { what, repeat = '' } of failures)
      say(`\n${what}\nTo repeat: npm run trials -- ${name} --seed ${options.seed} ${repeat}\n`);
  }
  await clearStage();
  const failed = Object.values(results).filter(({ failures }) => failures.length > 0).length;
  const notRun = Object.values(results).filter(({ skipped }) => skipped).length;
  say(failed > 0 ? `${counted(failed, 'trial')} failed.` : 'Nothing broke.');
  if (notRun > 0) say(`${counted(notRun, 'trial')} could not be run here.`);
  if (json)
    console.log(
      JSON.stringify({ node: process.version, ...options, failed, notRun, trials: results }, null, 2),
    );
  process.exitCode = failed > 0 ? 1 : 0;
}

function start() {
  try {
    return report(readArguments());
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}

if (parentPort) serveCases(parentPort);
else await start();
