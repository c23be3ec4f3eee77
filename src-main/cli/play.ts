import { randomInt } from 'node:crypto';
import { parse, resolve } from 'node:path';
import { writeCampaignFile } from '#shared/formats/campaign-file';
import { roundName } from '#shared/model/fight';
import { healthWords } from '#shared/rules/health-words';
import type { RuleSystem } from '#shared/rules/system/system';
import { refuse } from '#shared/util/refusal';
import { reportOf, type Report } from '#shared/views/report';
import { playersViewOf, type PlayersView } from '#shared/views/view';
import { writeWhole } from '../files';
import type { Options } from './arguments';
import { aboutFile } from './files';
import { playFile, printRemarks } from './script';

function inWords(system: RuleSystem, { round, active, order, combatants }: Report | PlayersView): string {
  const place = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  const words = healthWords(system);
  const width = Math.max(0, ...combatants.map(({ name }) => name.length));
  const rows = combatants
    .toSorted((a, b) => place(a.name) - place(b.name))
    .map(({ name, hp, maxHp, conditions }) => {
      const unit = system.health ? ` ${words.short}` : '';
      const points = hp === undefined || !maxHp ? '' : `${words.count({ hp, maxHp })} / ${maxHp}${unit}`;
      return `${name === active ? '>' : ' '} ${name.padEnd(width)}  ${points.padStart(9 + unit.length)}  ${conditions.join(', ')}`.trimEnd();
    });
  const turn = round !== null && active !== null && `${roundName(round)}, ${active}’s turn`;
  return [turn || (round === null ? 'Setting up' : 'The fight is over'), ...rows].join('\n');
}

export async function play(file: string, { json, players, save }: Options): Promise<void> {
  if (save !== undefined && resolve(save) === resolve(file))
    refuse(`--save would overwrite the script, ${file}.`);
  const result = await playFile(file, (sides) => randomInt(sides) + 1);
  const { system, state, journal } = result.game;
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
  printRemarks(file, remarks);
  const view = players ? playersViewOf(result.game) : { ...reportOf(system, state), remarks };
  console.log(json ? JSON.stringify(view, null, 2) : inWords(system, view));
}
