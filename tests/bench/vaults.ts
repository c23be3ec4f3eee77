import { emptyGame, exportFiles, importFiles, largeVault } from '../support/vaults';
import type { Figure } from './measure';

const RUNS = 3;

async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The files are in memory, so that the disk is not what is measured. */
async function measured(count: number) {
  const files = largeVault(count);
  const game = emptyGame('bench', 'craftsmen');
  return {
    first: await timed(() => importFiles(game, files)),
    again: await timed(() => importFiles(game, files)),
    out: await timed(() => exportFiles(game)),
  };
}

export async function vaultFigures(): Promise<Figure[]> {
  const runs: Record<'few' | 'many', Awaited<ReturnType<typeof measured>>>[] = [];
  while (runs.length < RUNS) runs.push({ few: await measured(1000), many: await measured(10_000) });
  const pair = (key: 'first' | 'again' | 'out', label: string): Figure[] => {
    const best = (size: 'few' | 'many') => Math.min(...runs.map((run) => run[size][key]));
    return [
      { key: `vault-${key}`, label, value: best('many'), unit: 'ms' },
      {
        key: `vault-${key}-ratio`,
        label: '  against 1,000',
        value: best('many') / best('few'),
        unit: 'x',
        limit: 15,
      },
    ];
  };
  return [
    ...pair('first', 'Importing a vault of 10,000 notes'),
    ...pair('again', 'Importing it again'),
    ...pair('out', 'Exporting it'),
  ];
}
