import { cpus } from 'node:os';
import { parentPort } from 'node:worker_threads';
import prepareElectron from '../e2e/global-setup';
import { bestiaryFigures } from './bestiary';
import { crowdFigures } from './crowd';
import { displayFigures } from './display';
import { exploringFigures } from './exploring';
import { frameFigures } from './frames';
import { historyFigures } from './history';
import { campaignImportFigures } from './importing';
import { importFigures } from './imports';
import { logFigures } from './log';
import { longNoteFigures } from './long-note';
import type { Figure } from './measure';
import { notesFigures } from './notes';
import { playersFigures } from './players';
import { queryFigures } from './queries';
import { readingFigures } from './reading';
import { definedFightFigures, fifthEditionFightFigures, serveFights, simulationFigures } from './simulation';
import { tuningFigures } from './tuning';
import { typingFigures } from './typing';
import { vaultFigures } from './vaults';
import { yearsFigures } from './years';

const GROUPS = {
  simulation: simulationFigures,
  'fifth-fights': fifthEditionFightFigures,
  'defined-fights': definedFightFigures,
  tuning: tuningFigures,
  typing: typingFigures,
  log: logFigures,
  queries: queryFigures,
  frames: frameFigures,
  history: historyFigures,
  crowd: crowdFigures,
  imports: importFigures,
  reading: readingFigures,
  importing: campaignImportFigures,
  years: yearsFigures,
  exploring: exploringFigures,
  bestiary: bestiaryFigures,
  notes: notesFigures,
  longNote: longNoteFigures,
  vaults: vaultFigures,
  players: playersFigures,
  display: displayFigures,
};
/** These take long, and run only when they are named. */
const ON_REQUEST = {
  million: async () => [
    ...(await yearsFigures(1_000_000, 'Million')),
    ...(await campaignImportFigures(1_000_000, 'Million', 1)),
  ],
};
const named = Object.entries({ ...GROUPS, ...ON_REQUEST }).filter(([name]) => process.argv.includes(name));

async function report() {
  const figures: Figure[] = [];
  const stopDisplay = await prepareElectron();
  try {
    for (const [, measure] of named.length > 0 ? named : Object.entries(GROUPS))
      figures.push(...(await measure()));
  } finally {
    stopDisplay();
  }

  if (process.argv.includes('--json')) {
    const values = Object.fromEntries(figures.map(({ key, value }) => [key, Number(value.toPrecision(3))]));
    console.log(JSON.stringify({ node: process.version, cores: cpus().length, ...values }, null, 2));
  } else {
    console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
    for (const { label, value, unit, limit } of figures) {
      const verdict = limit === undefined ? '' : `  ${value <= limit ? 'within' : 'OVER'} ${limit}x`;
      console.log(`${label.padEnd(62)} ${value.toFixed(2).padStart(8)} ${unit}${verdict}`);
    }
  }
}

if (parentPort) serveFights(parentPort);
else await report();
