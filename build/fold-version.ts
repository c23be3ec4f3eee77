import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { build, type Rolldown } from 'vite';

const ENTRY = '\0fold';

/** The code that decides what a checkpoint holds, by file. Whatever these exports use is counted with them. */
const ROOTS = {
  'engine/step': 'PLAY_FOLD',
  'log/journal': 'Journal',
  'upgrade/upgrades': 'upgradesFor',
  'history/chronicle': 'Chronicle',
  'history/checkpoints': 'openingCheckpoint',
};

/**
 * A hash of the reducers, the initial state, the upgrades and the summary, with which the window stamps the checkpoints
 * that it stores. The code is bundled and minified first, so comments, types and unused code do not count.
 */
export async function foldVersionOf(sharedFolder: string): Promise<string> {
  const entry = Object.entries(ROOTS)
    .map(([file, name]) => `export { ${name} } from ${JSON.stringify(resolve(sharedFolder, `${file}.ts`))};`)
    .join('\n');
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? entry : null),
      },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input: ENTRY,
        external: /^[a-z@][^:]*$/,
        preserveEntrySignatures: 'strict',
        treeshake: { moduleSideEffects: false, manualPureFunctions: ['z'] },
      },
    },
  })) as Rolldown.RolldownOutput;
  return createHash('sha256').update(output[0].code).digest('hex').slice(0, 16);
}
