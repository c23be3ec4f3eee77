import { randomInt, randomUUID } from 'node:crypto';
import { dirname, parse, resolve } from 'node:path';
import { writeCampaignFile } from '#shared/formats/campaign-file';
import { loadsIn, type LoadedFiles } from '#shared/language/load';
import { runScript } from '#shared/language/script';
import { Journal } from '#shared/log/journal';
import { roundName } from '#shared/model/fight';
import { asRefused, refuse } from '#shared/util/refusal';
import { reportOf, type Report } from '#shared/views/report';
import { playersViewOf, type PlayersView } from '#shared/views/view';
import { readText, writeWhole } from '../files';
import type { Options } from './arguments';
import { aboutFile, openFromDisk } from './files';

const MOST_SCRIPT_BYTES = 32 * 2 ** 20;

function inWords({ round, active, order, combatants }: Report | PlayersView): string {
  const place = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  const width = Math.max(0, ...combatants.map(({ name }) => name.length));
  const rows = combatants
    .toSorted((a, b) => place(a.name) - place(b.name))
    .map(({ name, hp, maxHp, conditions }) => {
      const points = hp === undefined || maxHp === 0 ? '' : `${hp} / ${maxHp}`;
      return `${name === active ? '>' : ' '} ${name.padEnd(width)}  ${points.padStart(9)}  ${conditions.join(', ')}`.trimEnd();
    });
  const turn = round !== null && active !== null && `${roundName(round)}, ${active}’s turn`;
  return [turn || (round === null ? 'Setting up' : 'The fight is over'), ...rows].join('\n');
}

/** A file that cannot be opened is refused when the script comes to its line. */
async function filesFor(script: string, folder: string): Promise<LoadedFiles> {
  const files = [];
  for (const [line, { path, choices }] of loadsIn(script))
    files.push([line, await openFromDisk(resolve(folder, path), choices).catch(asRefused)] as const);
  return new Map(files);
}

export async function play(file: string, { json, players, save }: Options): Promise<void> {
  if (save !== undefined && resolve(save) === resolve(file))
    refuse(`--save would overwrite the script, ${file}.`);
  const script = await aboutFile(file, () => readText(file, MOST_SCRIPT_BYTES));
  const journal = new Journal({ campaign: randomUUID(), now: Date.now });
  const files = await filesFor(script, dirname(file));
  const result = runScript(script, journal, (sides) => randomInt(sides) + 1, files);
  if (result.kind === 'refusal') refuse(`${file}, line ${result.line}: ${result.text}`);

  const { system, state } = result.game;
  if (save !== undefined) {
    const text = writeCampaignFile({
      name: parse(save).name || 'Campaign',
      system: system.id,
      records: journal.records,
    });
    await aboutFile(save, () => writeWhole(save, text));
  }
  // Remarks can name hidden creatures.
  const remarks = players ? [] : result.remarks;
  for (const { line, text } of remarks) console.error(`${file}, line ${line}: ${text}`);
  const view = players ? playersViewOf(result.game) : { ...reportOf(system, state), remarks };
  console.log(json ? JSON.stringify(view, null, 2) : inWords(view));
}
