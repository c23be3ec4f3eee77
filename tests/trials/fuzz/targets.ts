import { Chance } from '#shared/prep/chance';
import { adventures } from './adventures';
import { campaignFiles } from './campaign-files';
import { commands, scripts } from './commands';
import { notation, typedDice } from './dice';
import { gameFiles } from './game-files';
import { notebooks } from './notebooks';
import { donjonMaps, foeSheets, onePageDungeon, pictures, rollTables, universalVtt } from './prep-files';
import { shareFiles } from './share-files';
import { judge, type Target } from './target';

export const TARGETS: Record<string, Target> = {
  notation,
  'typed-dice': typedDice,
  commands,
  scripts,
  campaign: campaignFiles,
  share: shareFiles,
  game: gameFiles,
  uvtt: universalVtt,
  watabou: onePageDungeon,
  donjon: donjonMaps,
  pictures,
  csv: foeSheets,
  'roll-tables': rollTables,
  adventures,
  notebooks,
};

export interface Outcome {
  taken: number;
  refused: number;
  fault?: { input: string; error: string };
}

/** A case depends on its seed and number alone, so it can be run again without those before it. */
export async function runCase(target: string, seed: number, number: number): Promise<Outcome> {
  const outcome: Outcome = { taken: 0, refused: 0 };
  let latest = '';
  try {
    await TARGETS[target](new Chance(`${target} ${seed} ${number}`), (input, read) => {
      latest = input;
      const isTaken = judge(input, read);
      outcome[isTaken ? 'taken' : 'refused']++;
      return isTaken;
    });
  } catch (error) {
    outcome.fault = { input: latest, error: (error as Error).stack ?? String(error) };
  }
  return outcome;
}
