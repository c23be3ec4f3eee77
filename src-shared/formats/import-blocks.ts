/** Takes in stat blocks and spells with nobody to ask, as a script and the command line do, and says what came of it. */

import { partition } from 'es-toolkit';
import { specimenOf } from '../features/roster/foe-sheet';
import type { Values } from '../forms/values';
import type { Campaign } from '../prep/binder';
import { keepReading } from '../prep/keep-reading';
import { playedOf, playedOfAll, type Played } from '../rules/activity-text/played';
import type { ReadEntry, ReadFoe, Reading, ReadingFigures } from '../rules/system/reader';
import type { RuleSystem } from '../rules/system/system';
import { refuse } from '../util/refusal';
import { reportOnAction, type ActionReport } from './action-report';
import { totalsOf } from './csv-totals';
import type { FoeReport } from './import-foes';

export interface SpellReport {
  name: string;
  level: number;
  played: Played;
}

export interface BlocksReport {
  foes: FoeReport[];
  spells: SpellReport[];
  figures?: ReadingFigures;
  warnings: string[];
}

/** One report for each entry, however many abilities came of it. A list of spells has no figures of its own. */
function reportOnEntry({ combat, content }: RuleSystem, { design }: ReadFoe, entry: ReadEntry): ActionReport {
  const abilities = design.abilities.filter(({ name }) => entry.abilities.includes(name));
  const name = entry.name.replace(/ ?\(.*\)$/, '') || entry.name;
  const own = abilities.filter((ability) => ability.name === name || content.spells?.levelOf(ability) === undefined);
  const first = own.find(({ test }) => test) ?? own[0] ?? { name };
  const report = reportOnAction(combat.activities.terms, first);
  return { ...report, name, played: playedOfAll(abilities), section: entry.section };
}

function reportOnFoe(system: RuleSystem, house: Values, foe: ReadFoe, name: string): FoeReport {
  const { design, entries, note } = foe;
  const totals = totalsOf(system, house, { ...design, id: '', archived: false, ours: false });
  const reports = entries.filter((entry) => entry.name).map((entry) => reportOnEntry(system, foe, entry));
  const [traits, actions] = partition(reports, ({ section }) => section === system.content.reader?.traitsHeading);
  const stated = (key: 'ac' | 'speed'): number | null => (key in design.traits ? (totals[key] ?? null) : null);
  return {
    name,
    hp: specimenOf(system, { ...design, abilities: [] }).maxHp,
    ac: stated('ac'),
    speed: stated('speed'),
    initiative: totals.initiative ?? null,
    actions,
    traits,
    tags: design.tags,
    notes: note,
  };
}

/** Each takes the place of any that has its name, built in or not. */
export function importBlocks(campaign: Campaign, house: Values, reading: Reading): BlocksReport {
  const { system } = campaign;
  const { foes, spells } = reading;
  if (foes.length + spells.length === 0) refuse(reading.warnings[0] ?? 'No stat block or spell was found in it.');
  const kept = keepReading(campaign, reading);
  const warningsOn = (wanted: string, name: string = wanted, warnings: readonly string[]): string[] => [
    ...(name === wanted ? [] : [`There is more than one “${wanted}”, so one is called “${name}”.`]),
    ...warnings.map((warning) => `${name}: ${warning}`),
  ];
  return {
    foes: foes.map((foe, at) => reportOnFoe(system, house, foe, kept.foes[at]?.name ?? '')),
    spells: spells.map(({ activity, level }, at) => ({ name: kept.spells[at]?.name ?? '', level, played: playedOf(activity) })),
    figures: system.content.reader?.figuresOf(reading),
    warnings: [
      ...reading.warnings,
      ...foes.flatMap(({ design, warnings }, at) => warningsOn(design.name, kept.foes[at]?.name, warnings)),
      ...spells.flatMap(({ activity, warnings }, at) => warningsOn(activity.name, kept.spells[at]?.name, warnings)),
    ],
  };
}
